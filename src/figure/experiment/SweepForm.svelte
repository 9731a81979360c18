<!-- The sandbox's form: sweep any parameter of the run that is on show. -->
<script lang="ts">
  import { groups } from 'd3';
  import { onMount } from 'svelte';
  import { t } from '../../base/messages.ts';
  import { InputError } from '../../base/errors.ts';
  import { boundsOf, labelValue, parseTyped } from '../../base/parameters.ts';
  import { asList, LIST_MARK } from '../../base/typed.ts';
  import { cellsOf, measuresOf, parseSweep } from '../../run/experiment.ts';
  import type { ExperimentData } from '../../authoring/figure.ts';
  import { sameRun, startingValue, type Run } from '../../run/run.ts';
  import type { ParameterInfo } from '../../scenarios/scenario.ts';
  import type { Player } from '../player/player.svelte.ts';
  import { persist, readSaved } from '../history-state.ts';
  import { reportFailure } from '../failure.ts';

  const { player, root }: { player: Player; root: string } = $props();
  const { description } = $derived(player);
  const id = $props.id();

  const MOST_VALUES = 50;
  const SEEDS = { kind: 'count', min: '1', max: '200' } as const;

  const parameters = $derived(
    Object.values(description.parameters).filter(({ kind }) => kind !== 'code'),
  );
  const measures = $derived(measuresOf(description));
  let name = $derived(parameters[0].name);
  let measure = $derived(Object.keys(measures)[0]);
  // Suggested again for another parameter, and not whenever the run changes.
  let values = $derived(suggest(description.parameters[name], player.figure.run));
  let seeds = $state('5');
  let mistake = $state('');
  let started = $state.raw<{ run: Run; experiment: ExperimentData; isRestored?: boolean }>();

  function suggest(parameter: ParameterInfo, run: Run): string {
    if (parameter.kind === 'switch') return 'false, true';
    if (parameter.kind === 'choice') return parameter.options.join(', ');
    if (parameter.kind === 'code') return '';
    const [min, max] = boundsOf(parameter);
    const usual = (startingValue(run, parameter) as number) || max / 100;
    const step = parameter.kind === 'count' ? 1 : 0.001;
    const written = [0.25, 0.5, 1, 2]
      .map((ratio) => Number((Math.round((usual * ratio) / step) * step).toPrecision(12)))
      .map((value) => labelValue(parameter, Math.max(min, Math.min(max, value))))
      // Here a comma divides values.
      .map((label) => (parameter.kind === 'count' ? label.replace(/\D/g, '') : label));
    return [...new Set(written)].join(LIST_MARK);
  }

  function start(event: Event): void {
    event.preventDefault();
    try {
      const sweeps = [parseSweep(`${name}=${asList(values)}`, description, parseTyped)];
      if (sweeps[0].values.length > MOST_VALUES) {
        throw new InputError(`Give at most ${MOST_VALUES} values, or use "stampede run --sweep".`);
      }
      const count = parseTyped(t('Seeds'), SEEDS, seeds) as number;
      // Called only to validate the sweep, so that a mistake is shown in the form.
      cellsOf(player.run, sweeps, description, count);
      const experiment = {
        sweeps,
        seeds: count,
        measures: [],
        isLogLog: false,
        showsSlope: true,
      };
      started = { run: player.run, experiment };
      mistake = '';
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      mistake = error.message;
    }
  }

  type Form = Record<'name' | 'values' | 'seeds' | 'measure', string> & { started: typeof started };

  onMount(() => {
    const saved = readSaved<Form>(`sweep of ${description.name}`);
    if (saved && saved.name in description.parameters) {
      ({ name, seeds, measure } = saved);
      started = saved.started && { ...saved.started, isRestored: true };
      // After the name, which suggests values of its own.
      values = saved.values;
    }
    return persist(`sweep of ${description.name}`, (): Form => ({
      name,
      values,
      seeds,
      measure,
      started,
    }));
  });
</script>

<section aria-labelledby={id}>
  <h2 {id}>Experiment</h2>
  <p>One run can be luck. Sweep a parameter of the run above, over several seeds.</p>
  <!-- The button takes the click, as a sandboxed iframe lets no form be submitted. -->
  <form>
    <label>
      Sweep
      <select bind:value={name}>
        {#each groups(parameters, ({ partTitle }) => partTitle) as [title, members] (title)}
          <optgroup label={title}>
            {#each members as member (member.name)}<option value={member.name}>
                {member.label}
              </option>{/each}
          </optgroup>
        {/each}
      </select>
    </label>
    <label class="values">
      Values <input type="text" spellcheck="false" bind:value={values} />
    </label>
    <label class="seeds">Seeds <input type="text" inputmode="numeric" bind:value={seeds} /></label>
    <label>
      Measure
      <select bind:value={measure}>
        {#each Object.entries(measures) as [key, { label }] (key)}<option value={key}>
            {label}
          </option>{/each}
      </select>
    </label>
    <button class="action" onclick={start}>Run the experiment</button>
  </form>
  {#if mistake}<p class="mistake" role="alert">{mistake}</p>{/if}
  {#each started ? [started] : [] as shown (shown)}
    {#await import('./Sweep.svelte') then { default: Sweep }}
      <Sweep
        {...shown}
        experiment={{ ...shown.experiment, measures: [measure] }}
        {description}
        {root}
        isOutdated={!sameRun(shown.run, player.run)}
      />
    {:catch error}
      <p class="mistake" role="alert">{reportFailure(error)}</p>
    {/await}
  {/each}
</section>

<style>
  section {
    margin-bottom: 3rem;
    padding-top: 0.7rem;
    border-top: 1px solid var(--ink);
    font: 400 var(--text-small) / 1.4 var(--sans);
    font-variant-numeric: tabular-nums;
  }
  h2,
  p {
    margin: 0 0 0.4rem;
    font: inherit;
  }
  h2 {
    font-size: var(--text-ui);
    font-weight: 600;
  }
  form {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.5rem 1rem;
    margin-bottom: 1rem;
  }
  label {
    display: flex;
    flex-direction: column;
    max-width: 100%;
    font-weight: 500;
  }
  label :is(input, select) {
    font-weight: 400;
  }
  .values {
    flex: 1 1 10rem;
  }
  .seeds {
    width: 4rem;
  }
  .mistake {
    color: var(--trouble);
  }
</style>
