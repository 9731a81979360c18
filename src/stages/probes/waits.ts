import type { Stretch } from '../../cluster/assemblies/probed-pods.frame.ts';

/** The back-off before each restart, and as far as it has gone the one that is under way. */
export function waitsMsOf(stretches: Stretch[], timeMs: number): number[] {
  return stretches.flatMap(({ phase, fromMs }, index) => {
    if (phase === 'back-off') return (stretches[index + 1]?.fromMs ?? timeMs) - fromMs;
    const isImmediate =
      phase === 'starting' && index > 0 && stretches[index - 1].phase !== 'back-off';
    return isImmediate ? 0 : [];
  });
}

/** As the documentation has it. The first restart is number 0. */
export const documentedWaitMs = (restart: number): number =>
  Math.min(300_000, 10_000 * 2 ** restart);
