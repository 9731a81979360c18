<!-- A run's seed and length. -->
<script lang="ts">
  import { t } from '../../base/messages.ts';
  import { messageOf } from '../../base/errors.ts';
  import { parseTyped } from '../../base/parameters.ts';
  import { asWritten } from '../../base/typed.ts';
  import { labelDuration } from '../../base/units.ts';
  import { resolveRun, runLengthsOf, toSpec } from '../../run/run-spec.ts';
  import type { Player } from '../player/player.svelte.ts';
  import TextField from './TextField.svelte';

  const { player }: { player: Player } = $props();
  const spec = $derived(toSpec(player.run, player.description));
  const texts = $derived({ seed: player.run.seed, until: labelDuration(player.run.untilMs) });
  const FIELDS = [
    { field: 'seed', label: 'Seed' },
    { field: 'until', label: 'Run length' },
  ] as const;

  const mistakes = $state({ seed: '', until: '' });

  function change(field: 'seed' | 'until', text: string): void {
    try {
      // Checked here first, so that a mistake is worded as the field is.
      if (field === 'until') parseTyped(t('Run length'), runLengthsOf(player.description), text);
      player.rerun(
        resolveRun(
          { ...spec, [field]: field === 'until' ? asWritten(text) : text },
          player.description,
        ),
      );
      mistakes[field] = '';
    } catch (error) {
      mistakes[field] = messageOf(error);
    }
  }
</script>

{#each FIELDS as { field, label } (field)}
  <div>
    <span aria-hidden="true">{label}</span>
    <TextField
      {label}
      text={texts[field]}
      isInvalid={mistakes[field] !== ''}
      onenter={(text) => change(field, text)}
    />
    {#if mistakes[field]}<p role="alert">{mistakes[field]}</p>{/if}
  </div>
{/each}

<style>
  div {
    --typed-width: 9rem;
  }
  span {
    display: inline-block;
    width: 5.5rem;
    font-weight: 500;
  }
  p {
    margin: 0;
    color: var(--trouble);
    font-size: var(--text-tiny);
  }
</style>
