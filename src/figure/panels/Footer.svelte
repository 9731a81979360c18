<!-- The latest line of the event log, and the tools that open below it. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { reportFailure } from '../failure.ts';
  import { formatClock } from '../../base/units.ts';
  import { sameRun } from '../../run/run.ts';
  import Icon from '../Icon.svelte';
  import type { ToolProps } from '../share/tool-props.ts';

  const toolProps: ToolProps = $props();
  const { figure, player } = $derived(toolProps);

  const FOR_ANY_FIGURE = [
    { name: 'Embed', icon: 'embed', panel: 'Embed' },
    { name: 'Export', icon: 'save', panel: 'Export' },
  ] as const;
  const FOR_A_PLAYER = [
    { name: 'What happened', icon: 'list', panel: 'EventLog' },
    { name: 'What if', icon: 'fork', panel: 'WhatIf' },
    { name: 'Numbers', icon: 'table', panel: 'Numbers' },
    { name: 'Copy link', icon: 'link', panel: 'Link' },
    ...FOR_ANY_FIGURE,
  ] as const;

  type Name = (typeof FOR_A_PLAYER)[number]['panel'];

  let open = $state.raw<{ name: Name; Panel: Component<ToolProps> }>();
  let failure = $state('');
  const latest = $derived(player?.loader.view?.runs[0].log.at(-1));

  const isFromLink = $derived(
    figure.lesson && !figure.experiment && player && !sameRun(player.resetPoint.run, figure.run),
  );

  function closeOnEscape(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key !== 'Escape' || !open) return;
    event.currentTarget.querySelector<HTMLElement>('.tools [aria-expanded="true"]')?.focus();
    open = undefined;
  }

  async function toggle(name: Name): Promise<void> {
    try {
      const Panel = (await import('./lazy-panels.ts'))[name] as Component<ToolProps>;
      // Asking for a link again copies the run as it stands by then.
      open = open?.name === name && name !== 'Link' ? undefined : { name, Panel };
    } catch (error) {
      failure = reportFailure(error);
    }
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (the key comes from the controls inside) -->
<div class="all" data-tools onkeydown={closeOnEscape}>
  <p class="notice" role="status">{failure || player?.notice}</p>
  {#if player && isFromLink}
    <p class="linked">
      This run came from a link.
      <button class="quiet" onclick={() => player.open()}>Show the lesson’s own</button>
    </p>
  {/if}

  <div class="footer">
    <p class="latest" hidden={!player}>
      {#if latest}<time>{formatClock(latest.timeMs)}</time> {latest.text}{/if}
    </p>
    <div class="tools">
      {#each player ? FOR_A_PLAYER : FOR_ANY_FIGURE as { name, icon, panel } (name)}
        <button class="quiet" aria-expanded={open?.name === panel} onclick={() => toggle(panel)}>
          <Icon name={icon} />{name}
        </button>
      {/each}
    </div>
  </div>

  {#each open ? [open] : [] as shown (shown)}
    <div class="drawer"><shown.Panel {...toolProps} /></div>
  {/each}
</div>

<style>
  .all {
    display: flow-root;
  }
  .footer {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 0 1.5rem;
    margin-top: 0.8rem;
    padding: 0.25rem 0;
    border-block: 1px solid var(--hairline);
    font-size: var(--text-tiny);
  }
  .latest {
    flex: 1;
    min-width: 0;
    height: 1lh;
    margin: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  time {
    margin-right: 0.4em;
    color: var(--muted);
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
  }
  .tools button {
    text-decoration: none;
  }
  .tools [aria-expanded='true'] {
    color: var(--ink);
    text-decoration: underline;
  }
  .drawer {
    padding: 0.7rem 0;
    border-bottom: 1px solid var(--hairline);
  }
  @container page (width < 60rem) {
    .footer {
      display: block;
    }
    .latest {
      margin-top: 0.2rem;
    }
  }
  @container page (width < 44rem) {
    .latest {
      height: 2lh;
      white-space: normal;
    }
    .tools {
      display: grid;
      grid-template-columns: repeat(3, auto);
      justify-items: start;
    }
  }
  .linked {
    margin: 0;
    color: var(--muted);
  }
</style>
