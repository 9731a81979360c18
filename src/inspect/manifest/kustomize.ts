// Kustomize's files, which mean something only together with a base.
import { t } from '../../base/messages.ts';
import { quote } from '../../base/errors.ts';
import { PROBE_FIELDS, PROBES } from './container.ts';
import type { WrittenContainer } from './defaults.ts';
import type { Field } from './field.ts';
import { formatMillicores } from './table.ts';

const MOST_VALUES_NAMED = 6;
/** Those that a chart's values seldom have. */
const LISTS = `bases patches patchesStrategicMerge patchesJson6902 configMapGenerator
  secretGenerator helmCharts`.split(/\s+/);

export const BUILD_ADVICE = t('Read the output of "kustomize build" or "kubectl kustomize".');
export const IN_THE_BASE = t('What is missing may be in the base.');
export const KUSTOMIZATION = `${t('This is a Kustomization, which only points at other files.')} ${BUILD_ADVICE}`;
export const JSON_PATCH = `${t('This is a JSON patch, which only changes another file.')} ${BUILD_ADVICE}`;

/** Its `kind` and `apiVersion` are optional. */
export function isKustomization(object: Field): boolean {
  const kind = object.peek('kind')?.text;
  if (object.peek('apiVersion')?.text?.startsWith('kustomize.config.k8s.io/')) return true;
  if (kind) return kind === 'Kustomization';
  const firstIn = (key: string): Field | undefined =>
    object.peek(key)?.isList ? object.peek(key)!.children()[0] : undefined;
  return (
    LISTS.some(firstIn) ||
    ['resources', 'components'].some((key) => firstIn(key)?.text) ||
    ['newTag', 'newName', 'digest'].some((key) => firstIn('images')?.peek(key))
  );
}

export const isJsonPatch = (object: Field): boolean =>
  Boolean(object.peek('op') && object.peek('path'));

function valuesIn({ cpu, ...container }: WrittenContainer): string[] {
  const amounts = Object.entries({ requests: cpu.requestMillis, limits: cpu.limitMillis });
  return [
    ...amounts.flatMap(([key, millicores]) =>
      millicores === null ? [] : `${key}.cpu=${formatMillicores(millicores)}`,
    ),
    ...PROBES.flatMap((probe) =>
      PROBE_FIELDS.filter((key) => container[probe]?.[key] !== undefined).map(
        (key) => `${probe}Probe.${key}=${container[probe]![key]}`,
      ),
    ),
  ];
}

/** Says what a patch sets. No default is filled in, as the base may set any of the rest. */
export function describePatch(kind: string, containers: WrittenContainer[]): string {
  const values = containers.flatMap(valuesIn);
  const known =
    values.slice(0, MOST_VALUES_NAMED).join(', ') + (values[MOST_VALUES_NAMED] ? ', …' : '');
  return [
    t(
      `This ${quote(kind)} looks like a patch, or part of a workload, since it has no selector and no image.`,
    ),
    ...(known ? [t(`Only this is known: ${known}.`)] : []),
    IN_THE_BASE,
    BUILD_ADVICE,
  ].join(' ');
}
