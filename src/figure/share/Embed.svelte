<script lang="ts">
  import { t } from '../../base/messages.ts';
  import { chartsInView } from '../../authoring/charts-in-view.ts';
  import { encodeFragment } from '../../run/link.ts';
  import { sameRun } from '../../run/run.ts';
  import SegmentedControl from '../controls/SegmentedControl.svelte';
  import {
    CONTROLS,
    DEFAULT_OPTIONS,
    formatOptions,
    THEMES,
    type EmbedOptions,
  } from './embed-options.ts';
  import AddressField from './AddressField.svelte';
  import CopyField from './CopyField.svelte';
  import { sharedUrl } from './share-address.svelte.ts';
  import { iframeSnippet } from './iframe-snippet.ts';
  import { followMoment } from './shared-moment.svelte.ts';
  import type { ToolProps } from './tool-props.ts';

  const { figure, player, root }: ToolProps = $props();
  const id = $props.id();

  let startsNow = $state(false);
  const readMoment = $derived(player && followMoment(player));
  const moment = $derived(readMoment?.());
  const fragment = $derived.by(() => {
    if (!player || !moment) return undefined;
    const isAsWritten =
      figure.lesson && sameRun(moment.run, figure.run) && moment.twin === figure.twin;
    // With no run in its address, it goes on showing the lesson's own in later releases.
    if (isAsWritten && !startsNow) return undefined;
    return encodeFragment(
      startsNow ? moment : { ...moment, timeMs: player.openingMs },
      player.description,
    );
  });
  const options: EmbedOptions = $state({ ...DEFAULT_OPTIONS, homework: false });
  const ofPlayer = $derived({
    speed:
      !figure.lesson || player?.speed !== figure.speed || (figure.pace && !player.isPaced)
        ? player?.speed
        : undefined,
    charts:
      figure.lesson && String(player?.charted) === String(chartsInView(figure))
        ? undefined
        : player?.charted,
  });
  const url = $derived(
    sharedUrl(root, {
      path: figure.lesson ? `embed/${figure.lesson}/${figure.id}/` : 'embed/sandbox/',
      query: formatOptions({ ...options, ...ofPlayer }),
      fragment,
    }),
  );

  const LABELS: Record<string, string> = {
    auto: t('auto'),
    light: t('light'),
    dark: t('dark'),
    title: t('title'),
    question: t('question'),
    transport: t('transport'),
    settings: t('settings'),
  };
</script>

<div class="options">
  <span id="{id}-theme">Theme</span>
  <SegmentedControl
    labelledBy="{id}-theme"
    options={THEMES}
    labels={LABELS}
    value={options.theme}
    onchange={(theme) => (options.theme = theme as EmbedOptions['theme'])}
  />
  {#if moment}
    <label><input type="checkbox" bind:checked={options.autoplay} /> Autoplay</label>
    <label>
      <input type="checkbox" bind:checked={startsNow} /> Start at {player!.labelTime(
        moment.timeMs!,
      )}
    </label>
  {/if}
  {#if figure.goal}<label>
      <input type="checkbox" bind:checked={options.homework} /> As homework
    </label>{/if}
  <div role="group" aria-labelledby="{id}-show">
    <span id="{id}-show">Show</span>
    {#each player ? CONTROLS : ['title'] as name (name)}
      <label>
        <input type="checkbox" value={name} bind:group={options.controls} />
        {LABELS[name]}
      </label>
    {/each}
  </div>
</div>
<CopyField label="Embed code" text={iframeSnippet(url, figure.title)} rows={3} />
<a href={url} target="_blank" rel="noopener">Open it by itself</a>
<AddressField {url} />

<style>
  .options,
  .options [role='group'],
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.8rem;
  }
  .options {
    margin-bottom: 0.6rem;
  }
  label {
    gap: 0.35rem;
    min-height: 1.6rem;
  }
  [role='group'] {
    margin-left: auto;
  }
  span {
    font-weight: 500;
  }
</style>
