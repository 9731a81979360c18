import { formatDecimal, t } from '../base/messages.ts';
import { formatValue, labelValue, type Value } from '../base/parameters.ts';
import { formatDuration } from '../base/units.ts';
import type { Description } from '../scenarios/scenario.ts';

export type Aim = { node: number } | { percent: number };

/** An action, or a new value for a parameter, at a moment of a run. */
export interface Change {
  atMs: number;
  name: string;
  value?: Value;
  /** The whole cluster when absent. */
  aim?: Aim;
}

function writtenValue(
  { name, value }: Change,
  description: Description,
  write: typeof formatValue,
): string | undefined {
  const domain = description.parameters[name] ?? description.actions[name].value;
  return domain && value !== undefined ? write(domain, value) : undefined;
}

export function formatChange(change: Change, description: Description): string {
  const { atMs, name, aim } = change;
  const value = writtenValue(change, description, formatValue);
  const target = aim ? `@${'node' in aim ? aim.node : `${aim.percent}%`}` : '';
  return `${formatDuration(atMs)}:${name}${target}${value === undefined ? '' : `=${value}`}`;
}

export function labelAim(aim: Aim): string {
  return 'node' in aim ? `node-${aim.node}` : t(`${formatDecimal(aim.percent)}% of nodes`);
}

/** For readers: "Restart kubelets on 10% of nodes", "Rule: jittered". */
export function labelChange(change: Change, description: Description): string {
  const { name, aim } = change;
  const { label } = description.parameters[name] ?? description.actions[name];
  const isSwitch = typeof change.value === 'boolean';
  const value = isSwitch
    ? change.value
      ? t('on')
      : t('off')
    : writtenValue(change, description, labelValue);
  const what = value === undefined ? label : `${label}: ${value}`;
  return aim ? t(`${what} on ${labelAim(aim)}`) : what;
}
