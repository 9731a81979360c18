<!-- A figure in a lesson, by its id in figures.ts. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { lookUp } from '../../base/errors.ts';
  import { fieldOf, holdsRun } from '../../run/link.ts';
  import type { Run } from '../../run/run.ts';
  import ExperimentFigure from '../experiment/ExperimentFigure.svelte';
  import { getLesson } from '../page-context.ts';
  import { whenGoalIsMet } from '../player/goal-met.svelte.ts';
  import { persistPlayer, restorePlayer } from '../player/saved-player.ts';
  import { openLink } from '../player/open-link.ts';
  import { Player } from '../player/player.svelte.ts';
  import PlayerFigure from '../PlayerFigure.svelte';
  import { recordGoal } from '../progress.ts';
  import { onHistoryEntry } from '../history-state.ts';

  const { id }: { id: string } = $props();
  const { figures, descriptions, root, slug } = getLesson();
  const ids = Object.keys(figures);
  const figure = untrack(() => lookUp('figure', id, figures));
  const player = new Player(figure, descriptions[figure.run.scenario]);
  const hasPlayer = $derived(!figure.experiment || player.opened || player.linkError);

  function openFromAddress(): void {
    if (restorePlayer(player) || !holdsRun(location.hash)) return;
    const named = fieldOf(location.hash, 'figure') ?? '';
    // The first figure stands in for one that a link does not name, or that is gone.
    if (id !== (ids.includes(named) ? named : ids[0])) return;
    openLink(player, location.hash);
    void reveal('start');
  }

  function watch(run: Run): void {
    player.open({ run, timeMs: figure.opensAtMs });
    player.playIfMotionAllowed();
    void reveal('nearest');
  }

  async function reveal(block: 'start' | 'nearest'): Promise<void> {
    await tick();
    const name = figure.experiment ? `${id}-run` : id;
    document.getElementById(`figure-${name}`)?.scrollIntoView({ block });
  }

  onMount(() => onHistoryEntry(openFromAddress));
  onMount(() => persistPlayer(player));
  whenGoalIsMet(player, async (isHelped) => recordGoal(slug, id, { isHelped: await isHelped }));
</script>

{#if figure.experiment}
  <ExperimentFigure {figure} description={player.description} {root} onopen={watch} />
{/if}
{#if hasPlayer}<PlayerFigure {player} {root} />{/if}
