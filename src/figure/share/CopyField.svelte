<!-- Copies its text to the clipboard as it appears, and shows it for copying again or by hand. -->
<script lang="ts">
  import { t } from '../../base/messages.ts';
  import { onMount } from 'svelte';

  const { label, text, rows = 2 }: { label: string; text: string; rows?: number } = $props();

  let copied = $state<string>();
  let hasClipboard = $state(true);

  async function copy(): Promise<void> {
    const wanted = text;
    try {
      await navigator.clipboard.writeText(wanted);
      copied = wanted;
    } catch {
      // Plain HTTP has no clipboard, and a sandbox refuses it.
      hasClipboard = false;
    }
  }

  const status = $derived.by(() => {
    if (!hasClipboard) return t('Select it to copy it.');
    if (copied === undefined) return '';
    return copied === text ? t('Copied.') : t('It has changed since you copied it.');
  });

  onMount(() => void copy());
</script>

<textarea
  readonly
  aria-label={label}
  {rows}
  value={text}
  onfocus={(event) => event.currentTarget.select()}></textarea>
{#if hasClipboard}<button onclick={copy}>Copy again</button>{/if}
<span role="status">{status}</span>

<style>
  textarea {
    display: block;
    width: 100%;
    margin-bottom: 0.3rem;
    padding: 0.3rem 0.5rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--wash);
    color: inherit;
    font: 400 var(--text-tiny) / 1.5 var(--mono);
    word-break: break-all;
    resize: vertical;
  }
  button,
  span {
    margin-right: 0.8rem;
    font-weight: 500;
  }
</style>
