<!-- A command and what it printed. -->
<script lang="ts">
  interface Props {
    command: string;
    lines: string[];
    isError?: boolean;
    /** The lines to point out. */
    marks?: RegExp;
  }
  const { command, lines, isError = false, marks }: Props = $props();
</script>

<p class="command">{command}</p>
<p class={['lines', { error: isError, wraps: isError || marks }]}>
  {#if marks}
    {#each lines as line, index (index)}
      <svelte:element this={marks.test(line) ? 'mark' : 'span'}>{line || ' '}</svelte:element>
    {/each}
  {:else}{lines.join('\n')}{/if}
</p>

<style>
  .command {
    color: var(--status);
    overflow-wrap: anywhere;
  }
  .command::before {
    content: '$ ' / '';
  }
  .lines {
    width: max-content;
    min-width: 100%;
    white-space: pre;
  }
  .lines > * {
    display: block;
  }
  .wraps {
    width: auto;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .error {
    color: var(--trouble);
  }
  mark {
    background: color-mix(in srgb, var(--server-fill) 60%, transparent);
    color: inherit;
  }
</style>
