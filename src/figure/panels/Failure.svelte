<!-- Says why the run is not showing: a bad link, missing code or a crash. -->
<script lang="ts">
  import { t } from '../../base/messages.ts';
  import { MISSING_CODE } from '../failure.ts';
  import { setFragment } from '../history-state.ts';
  import type { Player } from '../player/player.svelte.ts';
  import ErrorNotice from './ErrorNotice.svelte';

  const { player }: { player: Player } = $props();
  const { loader } = $derived(player);

  function showDefault(): void {
    setFragment('');
    player.open();
    if (!player.figure.waits) player.playIfMotionAllowed();
  }
</script>

{#if player.state === 'error'}
  <section>
    {#if player.linkError}
      <ErrorNotice
        title={t('This link cannot be opened.')}
        cause={player.linkError}
        remedy={t('Show the default run')}
        onremedy={showDefault}
      />
    {:else if loader.failure === MISSING_CODE}
      <ErrorNotice
        title={MISSING_CODE}
        cause={t('Your run will be kept.')}
        remedy={t('Reload the page')}
        onremedy={() => location.reload()}
      />
    {:else}
      <ErrorNotice
        title={t('The simulation stopped. Your run is safe.')}
        cause={loader.isRefused
          ? loader.failure
          : t('Its worker failed: {cause}', { cause: loader.failure })}
        remedy={t('Try again')}
        onremedy={() => loader.refresh()}
      />
    {/if}
  </section>
{/if}

<style>
  section {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    padding: 1rem;
    background: color-mix(in srgb, var(--paper) 94%, transparent);
  }
</style>
