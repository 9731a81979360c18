<!-- Takes a file by paste, drop or picker, and shows the progress of reading it. -->
<script lang="ts">
  import { t } from '../../../base/messages.ts';
  import { EXAMPLE_MANIFEST, exampleListing } from './examples.ts';
  import type { Reading } from './reading.svelte.ts';

  const { reading }: { reading: Reading } = $props();

  /** A longer paste is read without being shown, as laying it out would stall the page. */
  const MOST_CHARACTERS_SHOWN = 200_000;

  let text = $state('');
  let isDraggedOver = $state(false);
  let picker: HTMLInputElement;

  const readText = (what: string): void => void reading.read(new Blob([what]), t('The text'));

  /** Empties the text field, whose text would otherwise look like the source of the result. */
  function readOther(file: Blob, name: string): void {
    text = '';
    void reading.read(file, name);
  }

  /** A result must not stand under text that it was not read from. */
  function edit(event: Event & { currentTarget: HTMLTextAreaElement }): void {
    if ((event as Event as InputEvent).inputType === 'insertFromPaste')
      readText(event.currentTarget.value);
    else reading.clear();
  }

  function readFiles(files?: FileList | null): void {
    if (!files?.length) return;
    if (files.length === 1) return readOther(files[0], files[0].name);
    reading.clear();
    reading.name = t(`${files.length} files`);
    reading.error = t('Bring one at a time, or join manifests with a line of "---" between them.');
  }

  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (pasted && pasted.length <= MOST_CHARACTERS_SHOWN) return;
    event.preventDefault();
    if (pasted) readOther(new Blob([pasted]), t('The pasted text'));
    else readFiles(event.clipboardData?.files);
  }

  function drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Otherwise the browser would leave the page to show the file.
    event.preventDefault();
    isDraggedOver = event.type === 'dragover';
    if (event.type === 'drop') readFiles(event.dataTransfer.files);
  }
</script>

<svelte:window ondragover={drag} ondragleave={drag} ondrop={drag} />

<div>
  <!-- A spell-checker may send what it checks to a server. -->
  <textarea
    class={{ over: isDraggedOver }}
    aria-label="A manifest, cAdvisor metrics or a list of cgroups"
    placeholder="Paste here, or drop a file on the page"
    spellcheck="false"
    autocomplete="off"
    autocapitalize="off"
    wrap="off"
    bind:value={text}
    onpaste={paste}
    oninput={edit}></textarea>
  <div class="row">
    <button class="action" onclick={() => readText(text)}>Read the text</button>
    <button onclick={() => picker.click()}>Choose a file</button>
    <input
      type="file"
      hidden
      bind:this={picker}
      onchange={() => {
        readFiles(picker.files);
        // So that the same file can be chosen again once it is corrected.
        picker.value = '';
      }}
    />
    <span class="examples">
      Or try a made-up
      <button class="quiet" onclick={() => readText((text = EXAMPLE_MANIFEST))}>manifest</button>
      or
      <button
        class="quiet"
        onclick={() => readOther(new Blob([exampleListing()]), t('A made-up listing'))}
      >
        leaking node
      </button>
    </span>
  </div>
  <div class="row progress">
    {#if reading.percent !== undefined}
      <progress aria-label="Reading" max="100" value={reading.percent}></progress>
      <button class="quiet" onclick={() => reading.clear()}>Cancel</button>
    {:else if reading.report}
      <span>{reading.name} has been read.</span>
    {/if}
  </div>
  <p class="notice" role="alert">
    {#if reading.error}<b>{reading.name} could not be read.</b> {reading.error}{/if}
  </p>
  <noscript>Reading a file needs JavaScript.</noscript>
</div>

<style>
  textarea {
    display: block;
    width: 100%;
    height: 13rem;
    padding: 0.6rem 0.8rem;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    background: var(--paper);
    color: inherit;
    font: 400 var(--text-tiny) / 1.5 var(--mono);
    resize: vertical;
  }
  textarea::placeholder {
    color: var(--muted);
  }
  .over {
    border: 1px solid var(--status);
    background: var(--wash);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.6rem;
    margin-top: 0.6rem;
  }
  .examples,
  .progress {
    color: var(--muted);
  }
  .progress {
    min-height: 1.6rem;
    overflow-wrap: anywhere;
  }
  progress {
    flex: 1;
  }
</style>
