<!-- What an engineer has: dashboards, a console, and things to try. It shows no stage and no log. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { encodeGameLink } from './game-link.ts';
  import { getLesson } from '../figure/page-context.ts';
  import Status from '../figure/panels/Status.svelte';
  import { playWhileOnScreen } from '../figure/player/on-screen.ts';
  import { sharedUrl } from '../figure/share/share-address.svelte.ts';
  import { focusScreen } from './focus-screen.ts';
  import Console from './Console.svelte';
  import Dashboards from './Dashboards.svelte';
  import Decisions from './Decisions.svelte';
  import type { GameState } from './game-state.svelte.ts';
  import Pager from './Pager.svelte';

  const { gameState }: { gameState: GameState } = $props();
  const { root, slug } = getLesson();
  const { player } = $derived(gameState);

  onMount(() => {
    if (!player.isPositioned) player.playIfMotionAllowed();
  });
</script>

<figure
  class="figure"
  tabindex="-1"
  aria-label="Your shift"
  data-figure="shift"
  data-state={player.state}
  data-time-ms={player.timeMs}
  data-shown-ms={player.loader.shownMs}
  {@attach playWhileOnScreen(player)}
  {@attach focusScreen}
>
  <Pager {gameState} />
  <div class="dashboards">
    <Dashboards {gameState} />
    <Status {player} />
  </div>
  <div class="desk">
    <Console {gameState} />
    <Decisions {gameState} />
  </div>
  <figcaption>
    Seed {gameState.link.seed}. Everyone who opens
    <a
      href={sharedUrl(root, { path: `lessons/${slug}/`, fragment: encodeGameLink(gameState.link) })}
    >
      this link
    </a> gets the same incident.
  </figcaption>
</figure>

<style>
  figure {
    padding-top: 0;
    outline: none;
    scroll-margin-top: 0;
  }
  .dashboards {
    position: relative;
  }
  .desk {
    display: grid;
    grid-template-columns: minmax(0, 13fr) minmax(0, 7fr);
    gap: 1.2rem 2rem;
    margin-top: 1rem;
  }
  @media (width < 60rem) {
    .desk {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
