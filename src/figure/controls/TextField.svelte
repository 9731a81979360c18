<!-- A text field that reports when typing is done, and is not overwritten while it goes on. -->
<script lang="ts">
  interface Props {
    label: string;
    text: string;
    isInvalid?: boolean;
    onenter(text: string): void;
  }
  const { label, text, isInvalid = false, onenter }: Props = $props();

  let draft = $derived(text);

  function enter(): void {
    onenter(draft);
    // Text that was refused stays, to be corrected.
    if (!isInvalid) draft = text;
  }
</script>

<input
  type="text"
  aria-label={label}
  aria-invalid={isInvalid}
  autocomplete="off"
  autocapitalize="off"
  spellcheck="false"
  bind:value={draft}
  onchange={enter}
/>

<style>
  input {
    width: var(--typed-width, 4.8rem);
  }
</style>
