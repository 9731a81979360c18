<script lang="ts">
  import { onMount } from 'svelte';
  import { plural } from '../../../base/messages.ts';
  import type { ManifestReport } from '../../../inspect/manifest/container.ts';
  import type { Program } from '../../../inspect/survival/setup.ts';
  import type { Description } from '../../../scenarios/scenario.ts';
  import type { Choices } from './choices.svelte.ts';
  import ContainerPicker from './ContainerPicker.svelte';
  import Heading from './Heading.svelte';
  import Outcome from './Outcome.svelte';
  import ProgramForm from './ProgramForm.svelte';
  import Values from './Values.svelte';

  interface Props {
    report: ManifestReport;
    choices: Choices;
    description: Description;
    root: string;
  }
  const { report, choices, description, root }: Props = $props();
  const { containers, notes } = $derived(report);

  const container = $derived(choices.containerIn(containers));
  // Remember the default container, since a corrected file might default to another.
  onMount(() => choices.choose(container));
  let program = $state.raw<Program>();
</script>

<Heading
  title={plural('{count} container', '{count} containers', { count: containers.length })}
  {notes}
/>
<div class="columns side-by-side">
  <ContainerPicker {containers} bind:chosen={() => container, (chosen) => choices.choose(chosen)} />
  <Values {container} />
</div>

<h3>What a manifest cannot tell</h3>
<ProgramForm {choices} onanswer={(answers) => (program = answers)} />
{#if program}<Outcome
    setup={{ container, program, cgroups: choices.cgroups }}
    {description}
    {root}
  />{/if}

<style>
  .columns {
    align-items: start;
    font: 400 var(--text-small) / 1.45 var(--sans);
  }
</style>
