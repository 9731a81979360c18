<!-- What becomes of the container on each node, what would change that, and the two runs. -->
<script lang="ts">
  import { t } from '../../../base/messages.ts';
  import { reportFailure } from '../../../figure/failure.ts';
  import { fullNameOf } from '../../../inspect/manifest/container.ts';
  import { FULL_TWIN, runOf } from '../../../inspect/survival/comparison.ts';
  import { NODES, type Setup } from '../../../inspect/survival/setup.ts';
  import type { Remedy, SurvivalReport } from '../../../inspect/survival/report.ts';
  import * as wording from '../../../inspect/survival/wording.ts';
  import type { Description } from '../../../scenarios/scenario.ts';
  import { reportInWorker } from '../../../worker/inspect-client.ts';
  import Margin from './Margin.svelte';
  import Remedies from './Remedies.svelte';
  import Simulated from './Simulated.svelte';

  const props: { setup: Setup; description: Description; root: string } = $props();
  const { description, root } = $derived(props);

  const PLAYS_FOR_MS = 25_000;

  /** The latest finished result, which stays on screen while the next is computed. */
  let shown = $state.raw<{ setup: Setup; survival: SurvivalReport }>();
  let isBusy = $state(true);
  let failure = $state('');
  let tried = $state.raw<Remedy>();

  $effect(() => {
    const { setup } = props;
    const controller = new AbortController();
    [isBusy, failure] = [true, ''];
    reportInWorker(setup, controller.signal).then(
      (survival) => ([shown, tried, isBusy] = [{ setup, survival }, undefined, false]),
      (error) => {
        if (!controller.signal.aborted)
          [shown, failure, isBusy] = [undefined, reportFailure(error), false];
      },
    );
    return () => controller.abort();
  });

  const status = $derived.by(() => {
    if (isBusy) return t('Running it on twenty seeds…');
    const nodes = shown?.survival.nodes;
    if (!nodes)
      return t(`It cannot be simulated. ${failure || shown!.survival.rangeErrors.join(' ')}`);
    const verdicts = NODES.map(
      (node) => `${wording.NODE_TITLES[node]}: ${wording.END_TITLES[nodes[node].worst.end]}.`,
    );
    return [t(`For ${fullNameOf(shown!.setup.container)}.`), ...verdicts].join(' ');
  });
</script>

<p
  role="status"
  class={['status', !isBusy && (shown?.survival.nodes ? 'visually-hidden' : 'notice')]}
>
  {status}
</p>
{#if shown?.survival.nodes}
  {const { setup, survival } = $derived(shown)}
  {const nodes = $derived(survival.nodes!)}
  {const result = $derived(tried?.onFullNode ?? nodes.full.worst)}
  {const [restsOn, ...assumptions] = $derived(wording.describeAssumptions(setup))}
  <div class="outcome" inert={isBusy} data-outcome={isBusy ? 'stale' : 'done'}>
    <p class="subject">For <b>{fullNameOf(setup.container)}</b></p>
    <div class="nodes side-by-side">
      {#each NODES as node (node)}
        <div>
          <p class="kicker">{wording.NODE_TITLES[node]}</p>
          <h3 class={nodes[node].worst.end}>{wording.END_TITLES[nodes[node].worst.end]}</h3>
          <p>{wording.describeWorstTrial(nodes[node])} {wording.describeMargin(nodes[node])}</p>
          <Margin {nodes} {node} workMs={setup.program.startupWorkMs} />
        </div>
      {/each}
    </div>
    <p class="rests">{wording.describeCgroupVersions(setup, survival)}</p>
    <p class="rests">{restsOn}</p>

    <Remedies {survival} bind:tried />
    <Simulated
      {description}
      {root}
      spec={{
        title: tried
          ? `With the change: ${tried.title.replace(/^./, (first) => first.toLowerCase())}`
          : 'As the manifest has it',
        caption: assumptions.join(' '),
        ...runOf({ ...setup, container: tried?.container ?? setup.container }, result),
        twin: FULL_TWIN,
        labels: [wording.NODE_TITLES.idle, wording.NODE_TITLES.full],
        verdict: { measure: 'restartCount', says: 'restarts' },
        view: 'app',
        every: '1s',
        step: '10s',
        speed: Math.max(10, Math.round(result.watchedMs / PLAYS_FOR_MS)),
        charts: ['restartCount', { metric: 'readyPercent', max: 100 }],
      }}
    />
  </div>
{/if}

<style>
  .status {
    font: 400 var(--text-small) / 1.45 var(--sans);
  }
  /* Over the outcome's top margin, so that nothing moves when it comes and goes. */
  .status:not(.notice):has(+ .outcome) {
    position: absolute;
    margin: 0.5rem 0 0;
  }
  .outcome {
    padding-top: 2.4rem;
  }
  [inert] {
    opacity: 0.35;
  }
  .nodes > div {
    display: grid;
    grid-template-rows: auto auto 1fr;
    padding-top: 0.8rem;
    border-top: 1px solid var(--ink);
  }
  .kicker {
    margin: 0;
  }
  h3 {
    margin: 0.3rem 0 0.5rem;
    font-size: var(--text-heading);
    font-weight: 500;
  }
  h3:not(.survives) {
    color: var(--trouble);
  }
  .rests {
    margin: 1rem 0 0;
    color: var(--muted);
    font: 400 var(--text-small) / 1.45 var(--sans);
  }
  .subject {
    margin: 0 0 0.5rem;
    overflow-wrap: anywhere;
  }
</style>
