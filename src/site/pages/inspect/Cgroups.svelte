<script lang="ts">
  import { formatCount } from '../../../base/units.ts';
  import {
    CGROUP_KINDS,
    type CgroupKind,
    type CgroupReport,
  } from '../../../inspect/cgroups/counts.ts';
  import { findingOf, LISTING_COMMAND } from '../../../inspect/cgroups/finding.ts';
  import { nodeRunOf } from '../../../inspect/cgroups/node-run.ts';
  import type { Description } from '../../../scenarios/scenario.ts';
  import Command from '../field-guide/Command.svelte';
  import Heading from './Heading.svelte';
  import Simulated from './Simulated.svelte';

  interface Props {
    report: CgroupReport;
    description: Description;
    root: string;
  }
  const { report, description, root }: Props = $props();

  const COLOURS: Partial<Record<CgroupKind, string>> = {
    leaked: 'leak',
    container: 'pod',
    pod: 'pod',
  };

  const { headline, details, blindSpot } = $derived(findingOf(report));
  const { set, rangeErrors } = $derived(nodeRunOf(report, description));
  const kinds = $derived(
    (Object.entries(report.byKind) as [CgroupKind, number][]).filter(
      ([kind, count]) => count > 0 || kind === 'leaked',
    ),
  );
  const most = $derived(Math.max(...kinds.map(([, count]) => count)));
</script>

<Heading title={headline} notes={report.notes} />
<div class="finding side-by-side">
  <div>
    <p>{details.join(' ')}</p>
    {#if blindSpot}
      <p>{blindSpot} To be sure, run this on the node, and bring what it writes.</p>
      <div class="command"><Command command={LISTING_COMMAND} /></div>
    {/if}
  </div>
  <table>
    <thead><tr><th>Kind</th><th colspan="2">Cgroups</th></tr></thead>
    <tbody>
      {#each kinds as [kind, count] (kind)}
        <tr>
          <th scope="row">{CGROUP_KINDS[kind]}</th>
          <td class="count">{formatCount(count)}</td>
          <td class="bar">
            {#if count > 0}
              <span
                style:width="{(100 * count) / most}%"
                style:color="var(--{COLOURS[kind] ?? 'edge'})"
              ></span>
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

{#each rangeErrors as rangeError (rangeError)}<p class="notice range-error">{rangeError}</p>{/each}
{#if set}
  <Simulated
    {description}
    {root}
    spec={{
      title: 'The lesson’s node, with your counts',
      caption:
        'The scopes, services and pods are as many as in your file. All the rest is the lesson’s: the cores, the rate of new pods and the kubelet’s cost for each cgroup. So it is no forecast: that cost is fitted, and our node fails at over four times the count of the real one.',
      // No pods arrive until it plays, so that the figure opens on the file's own count.
      set: { ...set, podsPerMinute: 0 },
      at: [`1m:podsPerMinute=${description.parameters.podsPerMinute.default}`],
      until: '8d',
      opensAt: '1m',
      every: '1m',
      step: '6h',
      speed: 20_000,
      waits: true,
      controls: ['cores', { name: 'podsPerMinute', max: '10' }, 'systemd.build', 'kubelet115'],
      actions: ['reboot'],
      charts: ['leakedCgroups', { metric: 'nodeCpuPercent', max: 100 }],
    }}
  />
{/if}

<style>
  .finding {
    align-items: start;
    row-gap: 0;
  }
  .command,
  .range-error {
    font: 400 var(--text-small) / 1.45 var(--sans);
  }
  .command {
    margin: 1.6rem 0 1rem;
  }
  table {
    margin-top: 0;
  }
  tbody th {
    font-weight: 400;
  }
  .count {
    width: 1%;
    text-align: right;
    white-space: nowrap;
  }
  .bar {
    width: 35%;
    vertical-align: middle;
  }
  span {
    display: block;
    min-width: 2px;
    border-top: 0.6rem solid;
  }
</style>
