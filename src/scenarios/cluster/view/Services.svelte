<!-- What the nodes share, each with a gauge. Each opens its lesson's stage. -->
<script lang="ts">
  import { formatReading } from '../../../base/reading.ts';
  import type { ClusterFrame } from '../model/frame.ts';
  import { ACTORS, type ActorKind } from '../../../draw/actors.ts';
  import Mark from '../../../draw/Mark.svelte';
  import type { StageProps } from '../../../stages/stage-props.ts';

  const { frame, readings, setFocus }: StageProps<ClusterFrame> = $props();

  interface Gauge {
    focus: string;
    name: string;
    actor: ActorKind;
    says: string;
    share: number;
    isBad: boolean;
  }

  const gauges = $derived.by((): Gauge[] => {
    const { nodes, api, database, hasGossip } = frame;
    const behind = readings.nodesBehind.gauge?.now ?? 0;
    const apiPercent = readings.apiCpuPercent.latest;
    return [
      {
        ...{ focus: 'gossip', name: 'Gossip', actor: 'agent' },
        says: !hasGossip ? 'none' : behind < 0.5 ? 'settled' : `${Math.round(behind)} behind`,
        share: behind / nodes.length,
        isBad: false,
      },
      {
        ...{ focus: 'api', name: 'API server', actor: 'server' },
        says: api.isDown ? 'down' : `${formatReading(apiPercent, '%')} CPU`,
        share: apiPercent / 100,
        isBad: api.isDown || api.queued > 0,
      },
      {
        ...{ focus: 'database', name: 'Database', actor: 'request' },
        says: `${formatReading(database.waitMs / 1000, 's')} wait`,
        share: database.waitMs / database.timeoutMs,
        isBad: database.waitMs > database.timeoutMs,
      },
    ];
  });
</script>

<div class="services">
  {#each gauges as { focus, name, actor, says, share, isBad } (focus)}
    <button
      title="Look inside"
      disabled={focus === 'gossip' && !frame.hasGossip}
      style:--color="var({ACTORS[actor].color})"
      style:--share={Math.min(1, share)}
      onclick={() => setFocus(focus)}
    >
      <span class="name"><Mark kind={actor} />{name}</span>
      <span class={['says', { bad: isBad }]}>{says}</span>
    </button>
  {/each}
</div>

<style>
  .services {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 12.5rem));
    justify-content: space-between;
    gap: 0.4rem;
  }
  button {
    position: relative;
    justify-content: space-between;
    gap: 0 0.4rem;
    padding: 0.15rem 0.5rem 0.3rem;
    overflow: hidden;
    font-size: var(--text-tiny);
    white-space: nowrap;
  }
  button::after {
    content: '';
    position: absolute;
    inset: auto 0 0;
    height: 4px;
    background: var(--color);
    transform: scaleX(var(--share));
    transform-origin: left;
  }
  button:disabled {
    border-style: dashed;
    cursor: default;
  }
  .name {
    font-weight: 600;
  }
  .says {
    color: var(--muted);
  }
  .bad {
    color: var(--trouble);
    font-weight: 600;
  }
  @container (width < 34rem) {
    button {
      flex-direction: column;
      line-height: 1.25;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    button::after {
      transition: transform 0.3s;
    }
  }
</style>
