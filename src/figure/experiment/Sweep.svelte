<!-- A sweep in the sandbox: what was run, its plot, and a player for its dots, so that the run above is left alone. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { sandboxFigure, type ExperimentData } from '../../authoring/figure.ts';
  import type { Run } from '../../run/run.ts';
  import { describeSweep } from '../../run/sweep-table.ts';
  import type { Description } from '../../scenarios/scenario.ts';
  import { persistPlayer, restorePlayer } from '../player/saved-player.ts';
  import { Player } from '../player/player.svelte.ts';
  import PlayerFigure from '../PlayerFigure.svelte';
  import Experiment from './Experiment.svelte';

  interface Props {
    run: Run;
    experiment: ExperimentData;
    description: Description;
    root: string;
    /** Whether the sandbox's run has changed since. */
    isOutdated: boolean;
    /** Whether it comes back from a reload, and so may have had a dot open. */
    isRestored?: boolean;
  }
  const { run, experiment, description, root, isOutdated, isRestored }: Props = $props();

  const player = untrack(() => {
    const figure = { ...sandboxFigure(description), run, experiment, controls: [], actions: [] };
    return new Player(figure, description);
  });

  async function watch(dot: Run): Promise<void> {
    player.open({ run: dot });
    player.playIfMotionAllowed();
    await tick();
    document.getElementById(`figure-${player.figure.id}-run`)?.scrollIntoView({ block: 'nearest' });
  }

  onMount(() => {
    if (isRestored) restorePlayer(player);
    return persistPlayer(player);
  });
</script>

<p>
  {describeSweep(run, experiment.sweeps, experiment.seeds, description)}
  {#if isOutdated}<b>The run above has changed since.</b>{/if}
</p>
<div class="experiment-space"><Experiment {run} {experiment} {description} onopen={watch} /></div>
{#if player.opened}<PlayerFigure {player} {root} />{/if}

<style>
  p {
    margin: 0.8rem 0 0.3rem;
    color: var(--muted);
    overflow-wrap: anywhere;
  }
</style>
