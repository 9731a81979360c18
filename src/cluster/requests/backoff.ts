// The five sleeps of aws-samples/aws-arch-backoff-simulator.
import { definePart } from '../../engine/part.ts';
import { openPolicy } from '../../engine/policy.ts';
import { definePort } from '../../engine/port.ts';
import type { Scope } from '../../engine/scope.ts';

/** By then any cap has been reached. */
const MOST_DOUBLINGS = 30;

/** `failures` is 1 before the first retry, and `lastSleepMs` is 0. Null gives up. */
export type NextSleep = (failures: number, lastSleepMs: number, actor?: number) => number | null;

/** A lesson may bring its own back-off. A sleep that is no length of time would pass for none, or for ever. */
export function checkSleep(scope: Scope, sleepMs: number, failures: number): void {
  if (Number.isFinite(sleepMs) && sleepMs >= 0) return;
  scope.reportFault(
    `its back-off, nextSleepMs, returned ${sleepMs} after failure ${failures}. ` +
      'It must return a finite number of milliseconds, from 0 up.',
  );
}

/** How many clients draw their sleeps apart, where that is more than one. */
export const CLIENT_COUNT = definePort<number>('client-count');

export const backoff = definePart(
  {
    name: 'backoff',
    title: 'Back-off',
    parameters: {
      strategy: {
        kind: 'choice',
        label: 'Back-off',
        help: 'How long a client sleeps after a failure.',
        options: ['none', 'exponential', 'equal-jitter', 'full-jitter', 'decorrelated'],
        default: 'exponential',
        basis: 'sourced',
        live: 'cluster',
      },
      base: {
        kind: 'duration',
        label: 'Back-off base',
        help: 'The ceiling of the first sleep is twice this, and doubles with each failure.',
        default: '5ms',
        min: '1ms',
        max: '1m',
        basis: 'sourced',
        live: 'cluster',
      },
      cap: {
        kind: 'duration',
        label: 'Back-off cap',
        help: 'No sleep is longer.',
        default: '2s',
        min: '1ms',
        max: '5m',
        basis: 'sourced',
        live: 'cluster',
      },
      code: {
        kind: 'code',
        policy: 'backoff',
        label: 'Back-off policy',
        help: '`attempt` is 1 after the first failure, and `lastSleepMs` is the sleep before this one, or 0. Return the sleep in ms, or `null` to give up.',
        starter: 'export default ({ attempt, lastSleepMs, random }) => {\n  return 10;\n};',
        default: '',
        basis: 'method',
      },
    },
  },
  (context): NextSleep => {
    const draws = context.random('sleep', context.find(CLIENT_COUNT) ?? 1);
    const source = context.settings.code;
    const policy = openPolicy<number | null>(context, {
      name: 'backoff',
      source,
      returns: 'duration or null',
      draws,
    });
    return (failures, lastSleepMs, actor = 0) => {
      if (policy) return policy({ attempt: failures, lastSleepMs }, actor);
      const { strategy, base, cap } = context.settings;
      const ceilingMs = Math.min(cap, base * (1 << Math.min(failures, MOST_DOUBLINGS)));
      switch (strategy) {
        case 'none':
          return 0;
        case 'exponential':
          return ceilingMs;
        case 'equal-jitter':
          return draws.between(ceilingMs / 2, ceilingMs, actor);
        case 'full-jitter':
          return draws.between(0, ceilingMs, actor);
        case 'decorrelated':
          return Math.min(cap, draws.between(base, 3 * Math.max(base, lastSleepMs), actor));
      }
    };
  },
);
