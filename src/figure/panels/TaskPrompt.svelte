<!-- What a figure asks of the reader: a goal or a prediction. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    kind: string;
    text: string;
    children: Snippet;
  }
  const { kind, text, children }: Props = $props();
  const id = $props.id();
</script>

<div role="group" aria-labelledby={id}>
  <p {id}><b>{kind}</b> {text}</p>
  {@render children()}
</div>

<style>
  div {
    margin-bottom: 0.8rem;
    padding: 0.6rem 0.9rem;
    border-left: 2px solid var(--ink);
    background: var(--wash);
  }
  p {
    margin: 0;
    font-size: var(--text-ui);
  }
  b {
    margin-right: 0.3em;
    font-weight: 600;
  }
</style>
