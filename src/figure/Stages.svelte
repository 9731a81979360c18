<!-- The run's stage, and its twin's beside it. -->
<script lang="ts">
  import { onMount, type Component } from 'svelte';
  import { reportFailure } from './failure.ts';
  import { parseChange } from '../run/change.ts';
  import type { Player } from './player/player.svelte.ts';
  import { runLabels } from './run-labels.ts';
  import type { StageProps } from '../stages/stage-props.ts';
  import { loadStage } from './load-stage.ts';

  const { player }: { player: Player } = $props();

  let Stage = $state.raw<Component<StageProps>>();

  onMount(async () => {
    try {
      Stage = await loadStage(player.description, player.figure.lesson);
    } catch (error) {
      player.notice = reportFailure(error);
    }
  });
</script>

<div class="stages" data-stages>
  {#each runLabels(player) as label, index (index)}
    {const run = $derived(player.loader.view?.runs[index])}
    <div class="stage">
      {#if label}<p class="label">{label}</p>{/if}
      <div class="box">
        {#if Stage && run}
          <Stage
            frame={run.frame}
            frames={player.loader.view!.runs.map(({ frame }) => frame)}
            timeMs={run.timeMs}
            readings={run.readings}
            log={run.log}
            speed={player.speed}
            isPlaying={player.state === 'playing' || !player.loader.view?.isExact}
            {label}
            act={(action) => player.act(parseChange(`0:${action}`, player.description))}
            focus={player.focus}
            setFocus={(focus) => player.setFocus(focus)}
            view={player.figure.view}
          />
        {/if}
      </div>
    </div>
  {/each}
</div>

<style>
  .stages {
    display: flex;
    flex-direction: var(--stage-direction, row);
    gap: 0.5rem var(--stage-gap, 0.5rem);
    height: 100%;
  }
  .stage {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  .label {
    margin: 0;
    overflow: hidden;
    font-weight: 600;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .box {
    position: relative;
    flex: 1;
  }
  .box > :global(*) {
    position: absolute;
    inset: 0;
  }
</style>
