<!-- One of a player's metrics, for its run and any twin. -->
<script lang="ts">
  import { emptyTrace } from '../../engine/recorder.ts';
  import type { Player } from '../player/player.svelte.ts';
  import { runLabels } from '../run-labels.ts';
  import { verdictsOf } from '../verdicts.ts';
  import Chart from './Chart.svelte';
  import { shownReading } from './shown-reading.ts';
  import { axisLabelOf } from './time-labels.ts';

  const { player, metric, laneHeight }: { player: Player; metric: string; laneHeight?: number } =
    $props();
  const { figure } = $derived(player);
  const labels = $derived(runLabels(player));
  const runs = $derived(player.loader.view?.runs ?? []);
  const changesMs = $derived(
    [...player.runs.at(-1)!.changes, ...figure.marks].map(({ atMs }) => atMs),
  );
  const chart = $derived(figure.charts.find((each) => each.metric === metric));
  const readings = $derived(runs.map((run) => shownReading(run.readings[metric], player)));
  const previews = $derived(
    player.isAsBuilt ? figure.preview?.map((traces) => traces[metric]) : undefined,
  );
  const verdicts = $derived(verdictsOf(player));
</script>

<Chart
  metric={player.description.metrics[metric]}
  lines={labels.map((label, twin) => ({
    label,
    trace: runs[twin]?.traces[metric] ?? previews?.[twin] ?? emptyTrace(),
    // A file holds only what has been played.
    preview: laneHeight ? previews?.[twin] : undefined,
    reading: readings[twin]?.value,
    isWorse: verdicts[twin]?.isWorse,
  }))}
  kind={readings[0]?.kind}
  max={chart?.max}
  capped={chart?.capped}
  observed={chart?.observed}
  hidesAhead={Boolean(figure.prediction)}
  thresholds={chart?.thresholds}
  timeMs={player.timeMs}
  untilMs={player.run.untilMs}
  labelTime={axisLabelOf(figure)}
  clockMs={figure.clockMs}
  {changesMs}
  {laneHeight}
/>
