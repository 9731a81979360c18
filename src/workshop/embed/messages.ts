// What an embed and the page round it say to each other. docs/workshops.md describes it, as a promise to keep.
import { InputError, quote, unknownName } from '../../base/errors.ts';
import { parseValue, type Value } from '../../base/parameters.ts';
import { findParameter } from '../../run/run-spec.ts';
import type { Description, ParameterInfo } from '../../scenarios/scenario.ts';

const PREFIX = 'stampede:';
const TYPES = ['play', 'pause', 'seek', 'set'].map((type) => PREFIX + type);

export type Command =
  | { type: 'play' | 'pause' | 'slide:start' | 'slide:stop' }
  | { type: 'seek'; timeMs: number }
  | { type: 'set'; parameter: ParameterInfo; value: Value };

export type Report =
  | { type: 'ready'; untilMs: number }
  | { type: 'height'; heightPx: number }
  | { type: 'goal-met'; helped: boolean; link: string }
  | { type: 'error'; message: string };

/** Undefined for a message that is not meant for us. Throws an InputError for a bad one that is. */
export function readCommand(
  data: unknown,
  description: Description,
  untilMs: number,
): Command | undefined {
  // reveal.js sends these two.
  if (data === 'slide:start' || data === 'slide:stop') return { type: data };
  const { type, timeMs, name, value } = Object(data) as Record<string, unknown>;
  if (typeof type !== 'string' || !type.startsWith(PREFIX)) return undefined;
  switch (type.slice(PREFIX.length)) {
    case 'play':
      return { type: 'play' };
    case 'pause':
      return { type: 'pause' };
    case 'seek':
      if (typeof timeMs === 'number' && timeMs >= 0 && timeMs <= untilMs)
        return { type: 'seek', timeMs };
      throw new InputError(`${type} needs a timeMs that is a number from 0 to ${untilMs}.`);
    case 'set': {
      if (typeof name !== 'string') throw new InputError(`${type} needs the name of a parameter.`);
      const parameter = findParameter(name, description);
      if (!['string', 'number', 'boolean'].includes(typeof value)) {
        throw new InputError(
          `${type} needs a value for ${quote(name)}: text, a number or a boolean.`,
        );
      }
      return { type: 'set', parameter, value: parseValue(name, parameter, String(value)) };
    }
    default:
      throw unknownName('message', type, TYPES);
  }
}

/** To any origin, as any page may embed a figure and none of this is secret. */
export function report(figure: string, { type, ...fields }: Report): void {
  if (parent !== window) parent.postMessage({ type: PREFIX + type, figure, ...fields }, '*');
}

/** An LMS needs no script of the teacher's to act on the second, which Moodle takes only as text. */
export function reportHeight(figure: string, heightPx: number): void {
  report(figure, { type: 'height', heightPx });
  if (parent !== window)
    parent.postMessage(JSON.stringify({ subject: 'lti.frameResize', height: heightPx }), '*');
}
