<!-- The whole cluster, or the part of it that the reader has opened. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { t } from '../../../base/messages.ts';
  import { parseFocus, type ClusterFrame } from '../model/frame.ts';
  import type { StageProps } from '../../../stages/stage-props.ts';
  import Overview from './Overview.svelte';

  const props: StageProps<ClusterFrame> = $props();
  const { frame, focus } = $derived(props);

  const VIEWS_OF_NODE = { probes: t('Probes'), cgroups: t('Cgroups'), metadata: t('Metadata') };
  const SERVICES: Record<string, string> = {
    gossip: t('Gossip'),
    api: t('API server'),
    database: t('Orders database'),
    lists: t('Lists and watches'),
    shop: t('Shop'),
  };

  // Loaded on demand, because it imports every lesson's stage.
  const loadCloseUp = (): Promise<typeof import('./CloseUp.svelte')> => import('./CloseUp.svelte');

  let stage: HTMLElement;
  const { view, node: index } = $derived(parseFocus(focus));
  const node = $derived(frame.nodes.find((each) => each.index === index));
  // A rewind can go back to before the open node joined.
  const isOpen = $derived(view in SERVICES || (view in VIEWS_OF_NODE && node));

  /** The pressed button is about to be removed, so the keyboard focus moves to the new view. */
  async function moveTo(next?: string): Promise<void> {
    props.setFocus(next);
    await tick();
    stage.querySelector<HTMLElement>('button:enabled')?.focus({ preventScroll: true });
  }
</script>

<div class="stage-column" bind:this={stage}>
  {#if isOpen}
    <div class="bar">
      <button class="quiet" onclick={() => moveTo()}>Whole cluster</button>
      <b>{SERVICES[view] ?? `node-${index}`}</b>
      {#if view in VIEWS_OF_NODE}
        <span class="views">
          {#each Object.entries(VIEWS_OF_NODE) as [name, title] (name)}
            <button aria-pressed={view === name} onclick={() => props.setFocus(`${name}@${index}`)}>
              {title}
            </button>
          {/each}
        </span>
      {/if}
    </div>
    <div class="box">
      {#await loadCloseUp() then { default: CloseUp }}
        <CloseUp {...props} {node} />
      {:catch}
        <p>That picture did not load. Reload the page to try again.</p>
      {/await}
    </div>
  {:else}
    <div class="box"><Overview {...props} open={moveTo} /></div>
  {/if}
</div>

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.4rem;
    margin-bottom: 0.5rem;
    font-size: var(--text-tiny);
  }
  b {
    font-weight: 600;
  }
  b::before {
    content: '/' / '';
    margin-right: 0.4rem;
    color: var(--muted);
    font-weight: 400;
  }
  .views {
    display: flex;
    gap: 0.15rem;
    margin-left: auto;
  }
  .views button {
    min-height: 1.6rem;
    padding: 0 0.3rem;
    border: 0;
    border-bottom: 2px solid transparent;
    border-radius: 0;
    color: var(--muted);
  }
  .views [aria-pressed='true'] {
    border-color: var(--ink);
    color: var(--ink);
  }
  .box {
    position: relative;
    flex: 1;
  }
  .box > :global(*) {
    position: absolute;
    inset: 0;
  }
</style>
