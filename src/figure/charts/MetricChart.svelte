<!-- One of a player's metrics, for its run and any twin. -->
<script lang="ts">
  import { emptyTrace } from '../../engine/recorder.ts';
  import type { Player } from '../player/player.svelte.ts';
  import { runLabels } from '../run-labels.ts';
  import Chart from './Chart.svelte';
  import { shownReading } from './shown-reading.ts';

  const { player, metric }: { player: Player; metric: string } = $props();
  const labels = $derived(runLabels(player));
  const runs = $derived(player.loader.view?.runs ?? []);
  const changesMs = $derived(player.runs.at(-1)!.changes.map(({ atMs }) => atMs));
  const chart = $derived(player.figure.charts.find((each) => each.metric === metric));
  const readings = $derived(runs.map((run) => shownReading(run.readings[metric], player)));
</script>

<Chart
  metric={player.description.metrics[metric]}
  lines={labels.map((label, twin) => ({
    label,
    trace: runs[twin]?.traces[metric] ?? emptyTrace(),
    reading: readings[twin]?.value,
  }))}
  kind={readings[0]?.kind}
  max={chart?.max}
  capped={chart?.capped}
  observed={chart?.observed}
  thresholds={chart?.thresholds}
  timeMs={player.timeMs}
  untilMs={player.run.untilMs}
  {changesMs}
  onseek={(timeMs) => player.seek(timeMs)}
/>
