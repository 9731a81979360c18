<!-- A screen of words, with a QR code for the room beside them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import AddressField from '../../figure/share/AddressField.svelte';
  import { isPrivate } from '../../figure/share/address.ts';
  import Qr from '../../figure/share/Qr.svelte';

  interface Props {
    /** Empty while a game has no seed. */
    url: string;
    /** Offers the share address even when the link is one that the room can open. */
    offersAddress?: boolean;
    children: Snippet;
  }
  const { url, offersAddress = false, children }: Props = $props();

  const MOST_CHARACTERS_TO_TYPE = 90;
  // Once it has been offered it stays, or it would vanish as it was filled in.
  let wasPrivate = $state(false);
  $effect(() => void (wasPrivate ||= url !== '' && isPrivate(url)));
</script>

<div class="card" data-block>
  <div class="words">{@render children()}</div>
  <div class="code">
    {#if !url}<p class="blank">The QR code needs a seed.</p>{:else if isPrivate(url)}<p
        class="blank"
      >
        The QR code needs a share address.
      </p>{:else}<Qr {url} />{/if}
    <p translate="no" class={['url', { long: url.length > MOST_CHARACTERS_TO_TYPE }]}>
      {#each url.split(/(?<=\/)(?!\/)/) as piece, index (index)}<span>{piece}</span>{/each}
    </p>
  </div>
  {#if url && (offersAddress || wasPrivate)}<div class="address"><AddressField {url} /></div>{/if}
</div>

<style>
  .card {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) minmax(0, var(--code-width, 17rem));
    align-content: center;
    align-items: center;
    gap: 0.5rem 3rem;
    padding: 1rem 3rem;
  }
  .words :global(p:not(.kicker)) {
    margin-block: 0.8rem 0;
  }
  .blank {
    display: grid;
    place-content: center;
    aspect-ratio: 1;
    margin: 0;
    padding: 1rem;
    border: 1px dashed var(--edge);
    color: var(--muted);
    font: 400 var(--text-small) / 1.4 var(--sans);
  }
  .url {
    margin: 0.4rem 0 0;
    font: 400 var(--text-small) / 1.3 var(--mono);
    overflow-wrap: anywhere;
    user-select: all;
  }
  /* It wraps after a slash where it can. */
  .url:not(.long) span {
    display: inline-block;
  }
  .long {
    max-height: 4lh;
    overflow: hidden;
    font-size: 0.55rem;
  }
  .address {
    grid-column: 1 / -1;
    font: 400 var(--text-small) / 1.4 var(--sans);
  }
  @container page (width < 44rem) {
    .card {
      grid-template-columns: minmax(0, 1fr);
      padding: 1rem;
    }
  }
</style>
