<!-- Copies its text to the clipboard whenever it changes, and shows it for copying by hand. -->
<script lang="ts">
  const { label, text, rows = 2 }: { label: string; text: string; rows?: number } = $props();

  let isCopied = $state<boolean>();

  async function copy(what: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(what);
      isCopied = true;
    } catch {
      // Plain HTTP has no clipboard, and a sandbox refuses it.
      isCopied = false;
    }
  }

  $effect(() => void copy(text));
</script>

<textarea
  readonly
  aria-label={label}
  {rows}
  value={text}
  onfocus={(event) => event.currentTarget.select()}></textarea>
<span role="status">
  {isCopied === undefined ? '' : isCopied ? 'Copied.' : 'Select it to copy it.'}
</span>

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
  span {
    margin-right: 0.8rem;
    font-weight: 500;
  }
</style>
