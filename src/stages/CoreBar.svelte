<!-- A node's cores as a bar, divided among those who used them in the last bucket. -->
<script lang="ts">
  import { formatReading } from '../base/reading.ts';
  import { ACTORS, type ActorKind } from '../draw/actors.ts';
  import Mark from '../draw/Mark.svelte';

  interface Props {
    cores: number;
    slices: {
      actor: ActorKind;
      name: string;
      cores: number;
      /** Divides the slice in these proportions. */
      parts?: number[];
    }[];
    /** What the rest of a full node is using. */
    otherCores?: number;
  }
  const { cores, slices: named, otherCores }: Props = $props();
  const slices: Props['slices'] = $derived(
    otherCores === undefined
      ? named
      : [...named, { actor: 'node', name: 'other', cores: otherCores }],
  );

  const MOST_CORES_DIVIDED = 16;
  const idleCores = $derived(slices.reduce((left, slice) => left - slice.cores, cores));
  const reading = (used: number): string => (used < 0.0005 ? '0' : formatReading(used, 'cores'));
</script>

<p>
  <span class="users">
    {#each slices as { actor, name, cores: used } (name)}
      <span><Mark kind={actor} />{name} <b>{reading(used)}</b></span>
    {/each}
  </span>
  <span class="idle">idle <b>{reading(idleCores)}</b> <small>on average</small></span>
</p>
<div class="bar" style:--cores={Math.min(cores, MOST_CORES_DIVIDED)}>
  {#each slices as { actor, name, cores: used, parts = [] } (name)}
    <div
      class={actor}
      style:width="{(100 * used) / cores}%"
      style:color="var({ACTORS[actor].color})"
    >
      {#each parts as part, index (index)}<span style:flex-grow={1000 * part}></span>{/each}
    </div>
  {/each}
</div>

<style>
  p,
  .users {
    display: flex;
    gap: 0 0.8rem;
    height: 1lh;
  }
  /* Those that do not fit wrap out of sight. What is idle always shows. */
  .users {
    flex-wrap: wrap;
    overflow: hidden;
  }
  p {
    margin: 0 0 0.15rem;
    flex: none;
    color: var(--muted);
    font-size: var(--text-tiny);
    white-space: nowrap;
  }
  b {
    display: inline-block;
    min-width: 2.5em;
    color: var(--ink);
    font-weight: 600;
  }
  .idle {
    margin-left: auto;
  }
  .idle b {
    min-width: 0;
  }
  .bar {
    position: relative;
    display: flex;
    flex: none;
    height: var(--bar-height, 1rem);
    overflow: hidden;
    background: var(--wash);
    outline: 1px solid var(--edge);
  }
  /* A tick between one core and the next. */
  .bar::after {
    content: '';
    position: absolute;
    inset: 60% -1px 0 0;
    background: linear-gradient(to left, var(--ink) 1px, transparent 0) 0 0 /
      calc(100% / var(--cores));
  }
  .bar div {
    display: flex;
    background: currentColor;
  }
  .bar span:nth-child(even) {
    background: color-mix(in srgb, currentColor 22%, var(--paper));
  }
  .bar div + .node:last-child {
    mask: repeating-linear-gradient(45deg, black 0 3px, transparent 0 5px);
  }
  .bar .node {
    background: color-mix(in srgb, currentColor 40%, var(--paper));
  }
  @media (prefers-reduced-motion: no-preference) {
    .bar :is(div, span) {
      transition:
        width 0.2s,
        flex-grow 0.2s;
    }
  }
</style>
