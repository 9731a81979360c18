<!-- Which nodes a fault hits: all, a share of them, or one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { formatDecimal, t } from '../../base/messages.ts';
  import { messageOf } from '../../base/errors.ts';
  import type { Aim } from '../../run/change.ts';
  import { parseAim } from '../../run/parse-change.ts';
  import type { Player } from '../player/player.svelte.ts';
  import { asWritten } from '../../base/typed.ts';
  import SegmentedControl from './SegmentedControl.svelte';
  import TextField from './TextField.svelte';

  interface Props {
    player: Player;
    aim?: Aim;
    /** True while the typed text is invalid. `aim` is then out of date, and must not be used. */
    isRefused: boolean;
  }
  let { player, aim = $bindable(), isRefused = $bindable() }: Props = $props();
  const id = $props.id();

  const last = $state({ percent: 25, node: 0 });
  let mistake = $state('');
  const reach = $derived(!aim ? 'all nodes' : 'node' in aim ? 'one' : 'some');

  function choose(next: string): void {
    isRefused = false;
    aim = { some: { percent: last.percent }, one: { node: last.node } }[next];
  }

  function type(text: string): void {
    const number = asWritten(text).replace(/^node-|\s*%$/, '');
    try {
      aim = parseAim(reach === 'some' ? `${number}%` : number, player.description);
      Object.assign(last, aim);
      isRefused = false;
    } catch (error) {
      [mistake, isRefused] = [messageOf(error), true];
    }
  }

  $effect(() => {
    void player.replacements;
    isRefused = false;
  });

  // Opening a node on the stage also makes it the node to aim at.
  $effect(() => {
    const [, node] = player.focus?.split('@') ?? [];
    if (!node) return;
    last.node = Number(node);
    untrack(() => reach === 'one' && choose('one'));
  });
</script>

<div class="aim">
  <span id="{id}-label">Aim at</span>
  <SegmentedControl
    labelledBy="{id}-label"
    options={['all nodes', 'some', 'one']}
    labels={{ 'all nodes': t('all nodes'), some: t('some'), one: t('one') }}
    value={reach}
    onchange={choose}
  />
  {#if aim}
    {#key `${reach} ${player.replacements}`}<TextField
        label={reach === 'one' ? 'Which node' : 'Share of nodes'}
        text={'node' in aim ? `node-${aim.node}` : `${formatDecimal(aim.percent)}%`}
        isInvalid={isRefused}
        onenter={type}
      />{/key}
  {/if}
  {#if isRefused}<p role="alert">{mistake}</p>{/if}
</div>

<style>
  .aim {
    --typed-width: 5.2rem;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.1rem 0.5rem;
    margin-right: 0.6rem;
  }
  span {
    font-weight: 500;
  }
  p {
    flex-basis: 100%;
    margin: 0;
    color: var(--trouble);
    font-size: var(--text-tiny);
  }
</style>
