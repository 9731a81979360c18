<script lang="ts">
  import Mark from '../../../draw/Mark.svelte';
  import { LAYERS } from './layers.ts';

  const { cores }: { cores: number } = $props();
</script>

<div class="legend">
  <p>
    {#each LAYERS as { name, actor, opacity } (name)}
      <span><i style:opacity><Mark kind={actor} /></i>{name}</span>
    {/each}
  </p>
  <p>
    <span><i class="short"></i>web unserved</span>
    <span><Mark kind="refused" />calico-node unready</span>
    <span><Mark kind="trouble" />not Ready</span>
    <span class="more"><i class="backlog"></i>gossip backlog</span>
    <span class="more"><Mark kind="status" />status</span>
    <span class="more"><Mark kind="lease" />lease</span>
  </p>
  <p class="more">A column is one node’s {cores} cores. Click it to look inside.</p>
</div>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.8rem;
    margin: 0;
    color: var(--muted);
    font-size: var(--text-tiny);
    white-space: nowrap;
  }
  .short,
  .backlog {
    display: inline-block;
    width: 0.68em;
    height: 0.68em;
    margin-right: 0.28em;
    background: var(--trouble);
  }
  .backlog {
    background: repeating-linear-gradient(var(--agent) 0 1px, transparent 0 3px);
  }
  @container (width < 34rem) {
    p {
      gap: 0 0.4rem;
      font-size: 0.625rem;
    }
    .more {
      display: none;
    }
  }
</style>
