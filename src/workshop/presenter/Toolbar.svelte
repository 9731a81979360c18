<script lang="ts">
  import type { Deck } from './deck.svelte.ts';

  interface Props {
    deck: Deck;
    topic: string;
    lessonHref: string;
    ontheme(): void;
    onfullscreen(): void;
  }
  const { deck, topic, lessonHref, ontheme, onfullscreen }: Props = $props();
</script>

<nav aria-label="Presenter" data-block style:--done={deck.index / (deck.screens.length - 1)}>
  <a href={lessonHref}>{topic}</a>
  <button
    class="quiet"
    aria-pressed={deck.overlay === 'code'}
    onclick={() => deck.toggleOverlay('code')}
  >
    QR code
  </button>
  <button class="quiet" onclick={ontheme}>Theme</button>
  <button class="quiet" onclick={onfullscreen}>Full screen</button>
  <button class="quiet" onclick={() => deck.go(deck.index - 1)}>Back</button>
  <span role="status">{deck.index + 1} of {deck.screens.length}</span>
  <button class="quiet" onclick={() => deck.next()}>Next</button>
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 1rem;
    padding: 0 1rem;
    border-top: 2px solid;
    border-image: linear-gradient(to right, var(--ink) calc(100% * var(--done)), var(--hairline) 0)
      1;
    color: var(--muted);
    font: 400 0.6875rem / 1.4 var(--sans);
    font-variant-numeric: tabular-nums;
  }
  a {
    margin-right: auto;
  }
  a,
  button.quiet {
    text-decoration: none;
  }
</style>
