<script lang="ts">
  import { countOf } from '../../../engine/units.ts';
  import type { ManifestReport } from '../../../inspect/manifest/container.ts';
  import type { Program } from '../../../inspect/survival/setup.ts';
  import type { Description } from '../../../scenarios/scenario.ts';
  import Chooser from './Chooser.svelte';
  import Heading from './Heading.svelte';
  import Outcome from './Outcome.svelte';
  import Questions from './Questions.svelte';
  import Values from './Values.svelte';

  interface Props {
    report: ManifestReport;
    description: Description;
    root: string;
  }
  const { report, description, root }: Props = $props();
  const { containers, notes } = $derived(report);

  let container = $derived(
    containers.find(({ liveness, startup }) => liveness || startup) ??
      containers.find(({ init }) => !init)!,
  );
  let program = $state.raw<Program>();
</script>

<Heading title={countOf(containers.length, 'container')} {notes} />
<div class="columns side-by-side">
  <Chooser {containers} bind:chosen={container} />
  <Values {container} />
</div>

<h3>What a manifest cannot tell</h3>
<Questions onanswer={(answers) => (program = answers)} />
{#if program}<Outcome setup={{ container, program }} {description} {root} />{/if}

<style>
  .columns {
    align-items: start;
    font: 400 var(--text-small) / 1.45 var(--sans);
  }
</style>
