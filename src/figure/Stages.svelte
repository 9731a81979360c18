<!-- The run's stage and its twin's, each under its name and verdict. -->
<script lang="ts">
  import { onMount, type Component } from 'svelte';
  import { t } from '../base/messages.ts';
  import type { Change } from '../run/change.ts';
  import { parseChange } from '../run/parse-change.ts';
  import { findParameter } from '../run/run-spec.ts';
  import type { StageProps } from '../stages/stage-props.ts';
  import { reportFailure } from './failure.ts';
  import { loadStage } from './load-stage.ts';
  import Failure from './panels/Failure.svelte';
  import Narration from './panels/Narration.svelte';
  import Status from './panels/Status.svelte';
  import { loopIfAsked } from './player/loop.svelte.ts';
  import type { Player } from './player/player.svelte.ts';
  import { runLabels } from './run-labels.ts';
  import { newsOf, offersOf, stageHeights } from './stage-inputs.ts';
  import Still from './Still.svelte';
  import { keyOfStill } from './stills.ts';
  import TwinHeading from './TwinHeading.svelte';
  import { verdictsOf } from './verdicts.ts';

  interface Props {
    player: Player;
    /** Whether it fills the remaining height of a column, instead of setting its own. */
    fills?: boolean;
    /** False where the figure's own controls are hidden, and its gestures with them. */
    hasGestures?: boolean;
  }
  const { player, fills = false, hasGestures = true }: Props = $props();
  const { figure, description, loader, twin } = $derived(player);

  let Stage = $state.raw<Component<StageProps>>();
  let hasArrived = $state(false);
  const heights = $derived(stageHeights(figure, description, Boolean(twin)));
  const verdicts = $derived(verdictsOf(player));
  const offers = $derived(hasGestures ? offersOf(figure, description) : {});
  // On the way to the opening, the still is the truer picture.
  const isLive = $derived(
    Stage &&
      loader.view &&
      (hasArrived ||
        loader.view.isExact ||
        !player.isAsBuilt ||
        player.timeMs !== figure.opensAtMs),
  );
  const changeOf = (action: string): Change => parseChange(`0:${action}`, description);

  $effect(() => {
    if (isLive) hasArrived = true;
  });
  loopIfAsked(() => player);
  onMount(async () => {
    try {
      Stage = await loadStage(description, figure.lesson);
    } catch (error) {
      player.notice = reportFailure(error);
    }
  });
</script>

<div
  class={['stages', { fills }]}
  data-stages
  style:--wide-height="{heights.wide}px"
  style:--narrow-height="{heights.narrow}px"
>
  {#each runLabels(player) as label, index (index)}
    {const run = $derived(loader.view?.runs[index])}
    <div class="stage" data-stage>
      {#if label}
        <TwinHeading {label} verdict={verdicts[index]} />
      {/if}
      <div class="box">
        {#if isLive && Stage && run}
          <Stage
            frame={run.frame}
            frames={loader.view!.runs.map(({ frame }) => frame)}
            timeMs={run.timeMs}
            readings={run.readings}
            log={run.log}
            news={newsOf(run, player.speed)}
            speed={player.speed}
            isPlaying={player.state === 'playing' || !loader.view?.isExact}
            {label}
            {offers}
            act={(action) => player.act(changeOf(action))}
            hold={(action) => player.hold(changeOf(action))}
            set={(name, value) => player.set(findParameter(name, description), value)}
            focus={player.focus}
            setFocus={(focus) => player.setFocus(focus)}
            view={figure.view}
          />
        {:else if player.isAsBuilt}
          <Still
            key={keyOfStill(figure, index)}
            label={t('The stage at {time}', { time: player.labelTime(figure.opensAtMs) })}
          />
        {/if}
      </div>
      <p class="latest">
        {#each (isLive && run?.log.slice(-1)) || [] as { timeMs, text }, line (line)}
          <time>{player.labelTime(timeMs)}</time>
          {text}
        {/each}
      </p>
    </div>
  {/each}
  <Failure {player} />
</div>
<Status {player} />
<Narration {player} />

<style>
  .stages {
    --height: var(--wide-height);
    position: relative;
    display: flex;
    gap: 0.3rem 2rem;
  }
  .stage {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  .box {
    position: relative;
    flex: 1 0 auto;
    height: var(--height);
  }
  .box > :global(*) {
    position: absolute;
    inset: 0;
  }
  .latest {
    flex: none;
    height: 1lh;
    margin: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    font-size: var(--text-tiny);
    text-align: center;
  }
  time {
    margin-right: 0.2em;
    color: var(--muted);
  }
  /* A picture made of marks says it where it happened. */
  .stage:has(:global([data-narrates])) .latest {
    display: none;
  }
  /* It can be squeezed, and it grows without limit. */
  .fills {
    flex: 1;
  }
  .fills .box {
    height: calc(var(--height) * var(--squeeze) * 0.85);
  }
  @container page (width < 44rem) {
    .stages {
      --height: var(--narrow-height);
      flex-direction: column;
    }
    .stage:only-of-type .latest {
      height: 2lh;
      white-space: normal;
    }
  }
</style>
