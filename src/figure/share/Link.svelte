<script lang="ts">
  import { untrack } from 'svelte';
  import { sandboxLink } from '../../run/link.ts';
  import type { Player } from '../player/player.svelte.ts';
  import AddressField from './AddressField.svelte';
  import CopyField from './CopyField.svelte';
  import { sharedUrl } from './share-address.svelte.ts';
  import { linkTargetOf, type ToolProps } from './tool-props.ts';

  const { figure, player, root }: ToolProps & { player: Player } = $props();

  // As it stood when the reader asked, although the run may play on.
  const { page, sandbox } = untrack(() => ({
    page: linkTargetOf({ figure, player }),
    sandbox: sandboxLink({ ...player.moment, figure: undefined }, player.description),
  }));
  const url = $derived(sharedUrl(root, page));
</script>

<CopyField label="Link to this moment" text={url} />
{#if figure.lesson}<a href={root + sandbox}>Open it in the sandbox</a>{/if}
<AddressField {url} />
