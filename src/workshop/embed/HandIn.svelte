<!-- In place of the hints and the solution, for a figure that was set as homework. -->
<script lang="ts">
  import type { Player } from '../../figure/player/player.svelte.ts';
  import CopyField from '../../figure/share/CopyField.svelte';
  import { sharedUrl } from '../../figure/share/share-address.svelte.ts';
  import { linkTargetOf } from '../../figure/share/tool-props.ts';

  const { player, root }: { player: Player; root: string } = $props();
  let isOpen = $state(false);
  const moment = $derived({ run: player.run, figure: player.figure.id });
</script>

<div>
  {#if player.hasUnrunCode}
    <span role="status">Run your code, and then you can hand it in.</span>
  {:else if isOpen}
    <CopyField
      label="The link to hand in"
      text={sharedUrl(root, linkTargetOf({ figure: player.figure, player }, moment))}
    />
  {:else}
    <button class="action" onclick={() => (isOpen = true)}>Copy the link to hand in</button>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.6rem;
  }
</style>
