// Whether a run could have been made from a figure with the controls that it has.
import { t } from '../../base/messages.ts';
import { boundsOf, formatValue, type Value } from '../../base/parameters.ts';
import { formatChange, type Change } from '../../run/change.ts';
import { sameChange, startingValue, type Run } from '../../run/run.ts';
import type { Description } from '../../scenarios/scenario.ts';
import type { FigureData } from '../figure.ts';

/** What it changes that the figure does not offer, each as a link writes it. */
export function findUnoffered(run: Run, figure: FigureData, description: Description): string[] {
  const { controls, actions, goal, run: given } = figure;
  const controlOf = (name: string): (typeof controls)[number] | undefined =>
    controls.find((each) => each.name === name);

  function isOffered(name: string, value?: Value): boolean {
    const [control, parameter] = [controlOf(name), description.parameters[name]];
    if (!control || !('min' in parameter)) return Boolean(control);
    const [min, max] = boundsOf({ ...parameter, ...control });
    return (
      value === startingValue(given, parameter) || (Number(value) >= min && Number(value) <= max)
    );
  }
  // "Watch that run" leaves the figure at one of the challenge's loads.
  const isVaried = (name: string, value: Value): boolean =>
    goal?.variants?.some((params) => params[name] === value) ?? false;
  const isAmong = (changes: Change[], change: Change): boolean =>
    changes.some((each) => sameChange(each, change));
  const isOfferedChange = (change: Change): boolean =>
    change.name in description.actions
      ? actions.some((action) => sameChange({ ...action, atMs: change.atMs }, change))
      : !change.aim && isOffered(change.name, change.value);

  const settings = Object.keys({ ...run.params, ...given.params }).flatMap((name) => {
    const parameter = description.parameters[name];
    const value = startingValue(run, parameter);
    if (
      value === startingValue(given, parameter) ||
      isVaried(name, value) ||
      isOffered(name, value)
    )
      return [];
    return parameter.kind === 'code' ? name : `${name}=${formatValue(parameter, value)}`;
  });
  const added = run.changes.filter(
    (each) => !isAmong(given.changes, each) && !isOfferedChange(each),
  );
  const removed = given.changes.filter(
    (each) => !isAmong(run.changes, each) && !controlOf(each.name),
  );
  return [
    ...(run.untilMs === given.untilMs ? [] : [t('the run’s length')]),
    ...settings,
    ...added.map((change) => formatChange(change, description)),
    ...removed.map((change) => t('no {change}', { change: formatChange(change, description) })),
  ];
}
