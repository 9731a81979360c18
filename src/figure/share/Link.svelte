<script lang="ts">
  import { sandboxLink } from '../../run/link.ts';
  import type { Player } from '../player/player.svelte.ts';
  import AddressField from './AddressField.svelte';
  import CopyField from './CopyField.svelte';
  import { sharedUrl } from './share-address.svelte.ts';
  import { followMoment } from './shared-moment.svelte.ts';
  import { linkTargetOf, type ToolProps } from './tool-props.ts';

  const { figure, player, root }: ToolProps & { player: Player } = $props();

  const readMoment = $derived(followMoment(player));
  const moment = $derived(readMoment());
  const url = $derived(sharedUrl(root, linkTargetOf({ figure, player }, moment)));
  const sandbox = $derived(sandboxLink({ ...moment, figure: undefined }, player.description));
</script>

<CopyField label="Link to this moment" text={url} />
{#if figure.lesson}<a href={root + sandbox}>Open it in the sandbox</a>{/if}
<AddressField {url} />
