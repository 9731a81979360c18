<!-- Sets the share address, and says when a link needs one. -->
<script lang="ts">
  import { messageOf } from '../../base/errors.ts';
  import TextField from '../controls/TextField.svelte';
  import { isPrivate } from './address.ts';
  import { parseAddress } from './parse-address.ts';
  import { setShareAddress, shareAddress } from './share-address.svelte.ts';

  /** A link made with the current share address. */
  const { url }: { url: string } = $props();

  let mistake = $state('');

  function enter(text: string): void {
    try {
      setShareAddress(text.trim() && parseAddress(text));
      mistake = '';
    } catch (error) {
      mistake = messageOf(error);
    }
  }
</script>

<div class="address">
  <span aria-hidden="true">Share address</span>
  <TextField
    label="Share address"
    text={shareAddress()}
    isInvalid={mistake !== ''}
    onenter={enter}
  />
  <p role="status" class={{ mistake }}>
    {#if mistake}{mistake}
    {:else if isPrivate(url)}Only this machine can open that link. Give the address at which others
      can reach Stampede.
    {/if}
  </p>
</div>

<style>
  .address {
    --typed-width: 15rem;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.6rem;
    margin-top: 0.5rem;
  }
  span {
    font-weight: 500;
  }
  p {
    flex: 1 1 15rem;
    margin: 0;
    color: var(--muted);
    font-size: var(--text-tiny);
  }
  .mistake {
    color: var(--trouble);
    overflow-wrap: anywhere;
  }
</style>
