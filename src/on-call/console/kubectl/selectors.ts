// -l and --field-selector.
import { t } from '../../../base/messages.ts';
import { Refusal, tryOneOf, unsupported } from '../shell/refusal.ts';
import { parseRelaxedPath } from './jsonpath.ts';
import type { Labels, Resource, ResourceType } from './resources/resource.ts';
import type { Request } from './request.ts';

const WORD = String.raw`[\w./-]`;
const REQUIREMENT = new RegExp(
  String.raw`^(?:(!?)\s*(${WORD}+)|(${WORD}+)(?:\s*(!=|==?)\s*(${WORD}*)|\s+(in|notin)\s*\(([^()]*)\)))$`,
);

function parseRequirement(text: string): ((labels: Labels) => boolean) | undefined {
  const [isValid, not, bareKey, key, operator, value, setOperator, set] =
    REQUIREMENT.exec(text.trim()) ?? [];
  if (!isValid) return undefined;
  if (bareKey) return (labels) => Object.hasOwn(labels, bareKey) === !not;
  const values = operator ? [value] : set.split(',').map((each) => each.trim());
  const isNegated = operator === '!=' || setOperator === 'notin';
  return (labels) => values.includes(labels[key]) !== isNegated;
}

export function applySelectors<Facts>(
  type: ResourceType<Facts>,
  resources: Resource<Facts>[],
  { selector = '', 'field-selector': fieldSelector = '' }: Request['options'],
): Resource<Facts>[] {
  function badRequest(why: string, advice: string): Refusal {
    const resource = `${type.apiVersion.includes('/') ? '' : '/'}${type.apiVersion}, Resource=${type.names[0]}`;
    return new Refusal(
      `Error from server (BadRequest): Unable to find "${resource}" that match label selector "${selector}", field selector "${fieldSelector}": ${why}`,
      advice,
    );
  }

  function labelTest(text: string): (resource: Resource) => boolean {
    const holds = parseRequirement(text);
    if (!holds) throw badRequest(`unable to parse requirement: '${text}'`, t('Try -l app=web.'));
    return ({ object }) => holds(object.metadata.labels ?? {});
  }

  function fieldTest(text: string): (resource: Resource) => boolean {
    const selectable = ['metadata.name', 'metadata.namespace', ...(type.selectableFields ?? [])];
    const isSimulated = (field: string): boolean =>
      field.startsWith('metadata.') ||
      resources.length === 0 ||
      resources.some(({ object }) => parseRelaxedPath(field)(object).length > 0);
    const advice = (): string => tryOneOf(selectable.filter(isSimulated));
    const [, field, operator, value] = /^(.*?)(!=|==?)(.*)$/.exec(text) ?? [];
    if (!operator)
      throw badRequest(
        `invalid selector: '${fieldSelector}'; can't understand '${text}'`,
        advice(),
      );
    if (!selectable.includes(field))
      throw badRequest(`field label not supported: ${field}`, advice());
    if (!isSimulated(field)) throw unsupported(t(`The field ${field}`), advice());
    const path = parseRelaxedPath(field);
    return ({ object }) => (String(path(object)[0] ?? '') === value) === (operator !== '!=');
  }

  const tests = [
    // A comma inside brackets is a set's.
    ...(selector ? selector.split(/,(?![^(]*\))/) : []).map(labelTest),
    ...fieldSelector.split(',').filter(Boolean).map(fieldTest),
  ];
  return resources.filter((resource) => tests.every((holds) => holds(resource)));
}
