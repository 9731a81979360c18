// Detects a model that keeps data outside the run's state: rewinding it gives a different result.
import { digest } from '../../engine/plain-data.ts';
import { formatClock } from '../../base/units.ts';
import { Playback, type Model } from '../../run/playback.ts';
import type { Run } from '../../run/run.ts';

export interface RewindOptions {
  /** How many stretches the run is cut into. Each is played again from a keyframe at its start. */
  stretches: number;
  /** Without it, the whole run is checked. */
  mostEvents?: number;
}

/** Says where a rewind first changes the run. Undefined if it never does. */
export type Rewind = (run: Run, options: RewindOptions) => Promise<string | undefined>;

/** Just short of the next keyframe, which a seek would jump to. */
const SHARE_OF_STRETCH = 0.9999;

/** A hash of each thing that a rewind has to bring back, by what to call it. */
function fingerprintsOf(playback: Playback, { scenario }: Model): Map<string, string> {
  const { state, integrals } = playback.observe();
  const ownerOf = (name: string): string | undefined =>
    scenario.parts.find(
      ({ declaration: { metrics, summaries } }) => name in { ...metrics, ...summaries },
    )?.declaration.name;
  const named = (table: object, label: (name: string) => string): [string, string][] =>
    Object.entries(table).map(([name, value]) => [label(name), digest(value)]);
  return new Map([
    ...named(state.parts, (key) => `the part "${key.split('/')[0]}" (${key})`),
    ...named(integrals, (name) => `the part "${ownerOf(name)}" (its metric ${name})`),
    ...named(
      playback.result().summary,
      (name) => `the part "${ownerOf(name)}" (its summary ${name})`,
    ),
    ['the events that are due', digest(state.kernel)],
    ['the log', digest(playback.result().log)],
    // Cloned, as it is on its way to the page.
    ['the frame that wire returns', digest(structuredClone(playback.frame()))],
  ]);
}

function lengthToCheckMs(model: Model, run: Run, mostEvents?: number): number {
  if (!mostEvents && !model.description.endsAt) return run.untilMs;
  const playback = new Playback(model, run, { everyMs: run.untilMs });
  playback.seek(run.untilMs, mostEvents);
  return Math.max(1, playback.result().summary[model.description.endsAt ?? ''] ?? playback.timeMs);
}

export function findRewindFault(
  model: Model,
  run: Run,
  { stretches, mostEvents }: RewindOptions,
): string | undefined {
  const untilMs = lengthToCheckMs(model, run, mostEvents);
  const everyMs = untilMs / stretches;
  const playback = new Playback(
    model,
    { ...run, untilMs },
    { everyMs, keyframeBudgetBytes: Infinity, keyframeSpacingEvents: 0 },
  );
  function playStretch(index: number): Map<string, string> {
    playback.seek((index + SHARE_OF_STRETCH) * everyMs);
    return fingerprintsOf(playback, model);
  }

  const straight = Array.from({ length: stretches }, (_, index) => playStretch(index));
  for (const [index, expected] of straight.entries()) {
    // From the end each time, so that every stretch begins with a rewind.
    playback.seek(untilMs);
    const differing = [...playStretch(index)].filter(([name, hash]) => expected.get(name) !== hash);
    if (differing.length === 0) continue;
    const [from, to] = [index, index + 1].map((edge) =>
      formatClock(edge * everyMs, everyMs < 1000 ? 3 : 0),
    );
    const names = differing.slice(0, 3).map(([name]) => name);
    return `Rewound to ${from}, it is in another state by ${to}. These differ: ${names.join('; ')}.`;
  }
  return undefined;
}
