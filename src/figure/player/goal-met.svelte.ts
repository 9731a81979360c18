import { untrack } from 'svelte';
import { sameRun } from '../../run/run.ts';
import type { Player } from './player.svelte.ts';

/** A link counts as help only if its own run meets the goal, since a teacher's may just set the problem. */
async function wasHelped({
  isSolution,
  run,
  resetPoint,
  figure,
  everyMs,
}: Player): Promise<boolean> {
  if (isSolution || sameRun(resetPoint.run, figure.run)) return isSolution;
  if (sameRun(resetPoint.run, run)) return true;
  return (await import('./meets-goal.ts')).meetsGoal(resetPoint.run, figure, everyMs);
}

/** Call from a component. `report` is called as the goal is met, with the promise of whether that took help. */
export function whenGoalIsMet(
  player: Player,
  report: (isHelped: Promise<boolean>) => unknown,
): void {
  const isMet = $derived(Boolean(player.figure.goal) && player.isGoalMet);
  $effect(() => {
    if (isMet) untrack(() => report(wasHelped(player).catch(() => true)));
  });
}
