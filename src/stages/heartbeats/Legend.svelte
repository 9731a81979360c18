<!-- Names only what is on the stage now, trouble first. -->
<script lang="ts">
  import { formatCount } from '../../base/units.ts';
  import { Condition, type HeartbeatsFrame } from '../../cluster/assemblies/heartbeats.frame.ts';
  import Mark from '../../draw/Mark.svelte';
  import StageLegend from '../../draw/StageLegend.svelte';
  import { FEW_NODES } from './clock-layout.ts';

  const { frame }: { frame: HeartbeatsFrame } = $props();

  const TROUBLES = [
    {
      condition: Condition.unknown,
      kind: 'trouble',
      color: 'trouble',
      hollow: false,
      text: 'Unknown',
    },
    {
      condition: Condition.rejected,
      kind: 'node',
      color: 'trouble',
      hollow: false,
      text: 'got a 429',
    },
    {
      condition: Condition.silent,
      kind: 'node',
      color: 'trouble',
      hollow: true,
      text: 'not reporting',
    },
    { condition: Condition.stopped, kind: 'node', color: 'node', hollow: true, text: 'stopped' },
  ] as const;

  const counts = $derived.by(() => {
    const byCondition = Object.values(Condition).map(() => 0);
    for (const condition of frame.condition) byCondition[condition] += 1;
    return byCondition;
  });
  const troubles = $derived(TROUBLES.filter(({ condition }) => counts[condition] > 0));
</script>

<StageLegend>
  {#each troubles as { condition, kind, color, hollow, text } (condition)}
    <span><Mark {kind} {color} {hollow} /><b>{formatCount(counts[condition])}</b> {text}</span>
  {:else}
    <span><Mark kind="node" />node</span>
    <span><Mark kind="status" />status write</span>
  {/each}
  {#if frame.condition.length <= FEW_NODES}<span><Mark kind="lease" />lease renewal</span>{/if}
  {#if frame.server.queued > 0}
    <span><Mark kind="server" /><b>{formatCount(frame.server.queued)}</b> queued</span>
  {/if}
</StageLegend>
