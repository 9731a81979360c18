<!-- The run's changes and the author's marks, each named as far as there is room before the next. -->
<script lang="ts">
  import { sort } from 'd3';
  import { t } from '../../base/messages.ts';
  import { labelChange } from '../../run/change.ts';
  import type { Player } from '../player/player.svelte.ts';

  const { player }: { player: Player } = $props();
  const { figure, description, runs } = $derived(player);

  /** Past this share of the run, a last name stands before its mark if there is more room there. */
  const LATE = 0.7;

  const marks = $derived.by(() => {
    const { changes, untilMs } = runs.at(-1)!;
    const named = [
      ...changes.map((change) => ({ atMs: change.atMs, label: labelChange(change, description) })),
      ...figure.marks.map(({ atMs, label }) => ({ atMs, label, isAuthors: true })),
    ];
    const all = sort(named, ({ atMs }) => atMs).filter(({ atMs }) => atMs <= untilMs);
    return all.map((mark, index) => {
      const [before = 0, at, after = 1] = [-1, 0, 1].map(
        (step) => all[index + step] && all[index + step].atMs / untilMs,
      );
      const isFlipped = at > LATE && index === all.length - 1 && (at - before) / 2 > after - at;
      return { ...mark, at, isFlipped, room: isFlipped ? (at - before) / 2 : after - at };
    });
  });
</script>

<div class="timeline">
  {#each marks as mark, index (index)}
    {const time = $derived(player.labelTime(mark.atMs))}
    {const title = $derived(t('{time}, {event}', { time, event: mark.label }))}
    <span
      role="img"
      aria-label={title}
      {title}
      class={{ flipped: mark.isFlipped }}
      style:left="{100 * mark.at}%"
      style:--room="{100 * mark.room}cqw"
    >
      {#if 'isAuthors' in mark && figure.clockMs !== undefined}<b>
          {time.replace(/:00$/, '')}
        </b>{/if}
      {mark.label}
    </span>
  {/each}
</div>

<style>
  div {
    position: relative;
    container-type: inline-size;
    height: 1lh;
    font-size: 0.6875rem;
  }
  span {
    position: absolute;
    max-width: var(--room);
    overflow: hidden;
    border-left: 1px solid var(--ink);
    /* With room for only a letter or two, the name is pushed out of sight. */
    text-indent: max(0.3em, 99 * (3.5em - var(--room)));
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .flipped {
    padding-right: 0.3em;
    border-right: 1px solid var(--ink);
    border-left: 0;
    translate: -100%;
  }
  b {
    font-weight: 600;
  }
</style>
