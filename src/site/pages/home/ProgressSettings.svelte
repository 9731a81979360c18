<!-- Lets the reader switch progress tracking off, or reset it. -->
<script lang="ts">
  import { t } from '../../../base/messages.ts';
  import { resetProgress, setRemembering } from '../../../figure/progress/preferences.ts';
  import type { Problem, Progress } from '../../../figure/progress/storage.ts';

  interface Props {
    /** Undefined until the page has read the storage. */
    stored?: Progress | Problem;
    onchange(): void;
  }
  const { stored, onchange }: Props = $props();

  const PROBLEMS: Record<Problem, string> = {
    unavailable: t(
      'This browser is not letting the site store anything. The lessons work without it.',
    ),
    newer: t(
      'Your saved progress is from a newer Stampede. It stays untouched unless you reset it.',
    ),
    damaged: t('Your saved progress is damaged. It stays untouched unless you reset it.'),
  };

  let hasFailed = $state(false);
  let wasReset = $state(false);
  const progress = $derived(typeof stored === 'object' ? stored : undefined);
  const problem = $derived(typeof stored === 'string' ? stored : hasFailed && 'unavailable');
  const message = $derived.by(() => {
    if (problem) return PROBLEMS[problem];
    if (!progress) return '';
    if (wasReset && Object.keys(progress.lessons).length === 0) return t('Your progress is reset.');
    return progress.remembers
      ? t('It is kept in this browser, and sent nowhere.')
      : t('Nothing new is recorded. Reset to erase the rest.');
  });

  function toggle(event: MouseEvent): void {
    hasFailed = !setRemembering(!progress?.remembers);
    if (hasFailed) event.preventDefault();
    wasReset = false;
    onchange();
  }

  function reset(): void {
    if (!confirm(t('Forget which lessons you have read and which goals you have met?'))) return;
    wasReset = resetProgress();
    hasFailed = !wasReset;
    onchange();
  }
</script>

<div class={{ unknown: !stored }} role="group" aria-label="Your progress">
  <label>
    <input type="checkbox" checked={progress?.remembers} disabled={!progress} onclick={toggle} />
    Remember my progress
  </label>
  <p role="status" class={{ problem: problem && problem !== 'unavailable' }}>{message}</p>
  <button disabled={stored === 'unavailable'} onclick={reset}>Reset progress</button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 0.3rem 1.2rem;
    font: 400 var(--text-small) / 1.4 var(--sans);
  }
  /* It keeps its space, and does nothing without a script. */
  .unknown {
    visibility: hidden;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: var(--control-height);
    font-weight: 500;
  }
  p {
    display: grid;
    align-content: center;
    min-height: 2lh;
    margin: 0;
    color: var(--muted);
  }
  .problem {
    color: var(--trouble);
  }
  button:disabled {
    opacity: 0.5;
    cursor: default;
  }
  @media (width < 44rem) {
    div {
      grid-template-columns: 1fr auto;
      column-gap: 0.5rem;
    }
    p {
      grid-area: 2 / 1 / 3 / 3;
      align-content: start;
    }
  }
</style>
