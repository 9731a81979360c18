<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../../base/messages.ts';
  import Code from '../Code.svelte';

  const { command }: { command: string } = $props();

  const FEEDBACK_MS = 2000;

  let code: HTMLElement;
  let isHydrated = $state(false);
  let feedback = $state('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(command);
      feedback = t('Copied');
    } catch {
      // Plain HTTP has no clipboard, so it is left ready to be copied by hand.
      getSelection()?.selectAllChildren(code);
      feedback = t('Selected');
    }
    setTimeout(() => (feedback = ''), FEEDBACK_MS);
  }

  onMount(() => (isHydrated = true));
</script>

<div>
  <pre bind:this={code}><Code text={command} /></pre>
  <button class={['quiet', { idle: !isHydrated }]} aria-live="polite" onclick={copy}>
    {feedback || 'Copy'}
  </button>
</div>

<style>
  div {
    position: relative;
    display: flex;
    align-items: baseline;
    margin-bottom: 0.4em;
    padding: 0.5em 0.7em;
    background: var(--wash);
  }
  pre {
    --code-size: 1em;
    flex: 1;
    margin: 0;
    padding: 0;
    background: none;
    user-select: all;
  }
  button {
    flex: none;
    justify-content: end;
    width: 3.6rem;
    margin-block: -0.2rem;
    font-size: var(--text-tiny);
  }
  .idle {
    visibility: hidden;
  }
  /* Above the command, which needs the whole width. */
  @media screen and (width < 44rem) {
    button {
      position: absolute;
      right: 0;
      bottom: 100%;
      margin: 0;
    }
  }
  @media print {
    div {
      padding: 0.2em 0.4em;
      print-color-adjust: exact;
    }
    pre {
      line-height: 1.3;
    }
    button {
      display: none;
    }
  }
</style>
