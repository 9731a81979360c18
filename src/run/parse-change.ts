import { InputError, quote, unknownName } from '../base/errors.ts';
import { t } from '../base/messages.ts';
import { parseDuration, parseValue } from '../base/parameters.ts';
import { parseNumber } from '../base/units.ts';
import type { Description, Placed } from '../scenarios/scenario.ts';
import type { Aim, Change } from './change.ts';

/** A parameter or action, by its short name, its full name or one that it used to have. */
export function findNamed<Entry extends Placed>(
  name: string,
  table: Record<string, Entry>,
): Entry | undefined {
  return Object.values(table).find(
    (entry) => entry.name === name || entry.fullName === name || entry.formerNames?.includes(name),
  );
}

/** Reads `90s:action`, `90s:action=value` or `90s:name=value`, with `@3` or `@10%` after the name. */
export function parseChange(text: string, description: Description): Change {
  const match = /^([^:]+):([^=@]+)(?:@([^=]*))?(?:=(.*))?$/s.exec(text);
  if (!match) {
    throw new InputError(
      `A timed change is written 90s:action or 90s:name=value, not ${quote(text)}.`,
    );
  }
  const [, time, name] = match;
  const [aim, value]: (string | undefined)[] = match.slice(3);
  const change: Change = {
    atMs: parseDuration(t(`The time of ${quote(text)}`), time),
    ...parseSubject(name.trim(), value, aim !== undefined, description),
  };
  return aim === undefined ? change : { ...change, aim: parseAim(aim, description) };
}

function notAimable(name: string): InputError {
  return new InputError(`${name} holds for the whole cluster, so it cannot be aimed with @.`);
}

function parseSubject(
  name: string,
  written: string | undefined,
  isAimed: boolean,
  { parameters, actions }: Description,
): Pick<Change, 'name' | 'value'> {
  const action = findNamed(name, actions);
  if (isAimed && action?.isClusterWide) throw notAimable(name);
  if (action?.countsNodes && isAimed && written === undefined) return { name: action.name };
  if (action?.value) {
    return {
      name: action.name,
      value: parseValue(name, action.value, written ?? action.value.default),
    };
  }
  if (action) {
    if (written !== undefined) throw new InputError(`The action ${name} takes no value.`);
    return { name: action.name };
  }

  const parameter = findNamed(name, parameters);
  if (!parameter) {
    const live = Object.keys(parameters).filter((known) => parameters[known].live);
    throw unknownName('action or parameter', name, [...Object.keys(actions), ...live]);
  }
  if (!parameter.live) {
    throw new InputError(`${name} cannot change mid-run. Set it from the start instead.`);
  }
  if (isAimed && parameter.live !== 'node') throw notAimable(name);
  return { name: parameter.name, value: parseValue(name, parameter, written ?? '') };
}

export function parseAim(text: string, description: Description): Aim {
  if (!description.nodeCount) throw new InputError(`${description.name} has no nodes to aim at.`);
  if (/^\d{1,9}$/.test(text)) return { node: Number(text) };
  const percent = text.endsWith('%') ? parseNumber(text.slice(0, -1)) : NaN;
  if (percent > 0 && percent <= 100) return { percent };
  throw new InputError(
    `Aim at a node's number, such as 3, or a share up to 100%, such as 10%, not ${quote(text)}.`,
  );
}
