<!-- The medians and spreads as a table, and every measure as CSV. -->
<script lang="ts">
  import { t } from '../../base/messages.ts';
  import { labelValue } from '../../base/parameters.ts';
  import { rowsToCsv } from '../../base/csv.ts';
  import { measuresOf } from '../../run/experiment.ts';
  import type { ExperimentData } from '../../authoring/figure.ts';
  import { formatReading } from '../../base/reading.ts';
  import type { Run } from '../../run/run.ts';
  import { spreadOf } from '../../run/spread.ts';
  import { describeSweep, pageRowOf } from '../../run/sweep-table.ts';
  import type { Description } from '../../scenarios/scenario.ts';
  import { download } from '../download.ts';
  import ScrollArea from '../panels/ScrollArea.svelte';
  import type { ExperimentRunner } from './experiment-runner.svelte.ts';

  interface Props {
    run: Run;
    runner: ExperimentRunner;
    experiment: ExperimentData;
    description: Description;
  }
  const { run, runner, experiment, description }: Props = $props();
  const { sweeps, measures } = $derived(experiment);
  const known = $derived(measuresOf(description));

  const begun = $derived(
    runner.cells
      .map((cell, index) => ({ cell, outcomes: runner.outcomes[index].filter((each) => !!each) }))
      .filter(({ outcomes }) => outcomes.length > 0),
  );

  function spreadText(name: string, values: (number | null)[]): string {
    const { low, median, high } = spreadOf(values);
    const [from, middle, to] = [low, median, high].map((value) =>
      value === Infinity ? 'never' : formatReading(value, known[name].unit),
    );
    return from === to ? middle : t(`${middle} (${from} to ${to})`);
  }

  function save(): void {
    const rows = begun.map(({ cell, outcomes }) =>
      pageRowOf(cell, outcomes, experiment, description),
    );
    download(`${description.name}-${sweeps[0].name}.csv`, rowsToCsv(rows));
  }
</script>

<ScrollArea label="The experiment’s numbers">
  <table>
    <thead>
      <tr>
        {#each sweeps as { name } (name)}<th scope="col">
            {description.parameters[name].label}
          </th>{/each}
        <th scope="col">Runs</th>
        {#each measures as name (name)}<th scope="col">{known[name].label}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each begun as { cell, outcomes } (cell)}
        <tr>
          {#each sweeps as { name }, index (name)}
            <th scope="row">{labelValue(description.parameters[name], cell.values[index])}</th>
          {/each}
          <td>{outcomes.length}</td>
          {#each measures as name (name)}
            <td>
              {spreadText(
                name,
                outcomes.map((outcome) => outcome[name]),
              )}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</ScrollArea>
<p>
  Medians, with the 10th and 90th percentiles, of {describeSweep(
    run,
    sweeps,
    experiment.seeds,
    description,
  )}
  <button disabled={begun.length === 0} onclick={save}>Download CSV</button>
</p>

<style>
  table {
    margin: 0;
  }
  tbody th {
    font-weight: 400;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    margin: 0.4rem 0;
    color: var(--muted);
  }
  button {
    color: var(--ink);
  }
</style>
