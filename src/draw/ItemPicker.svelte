<!-- Lets the reader pick out one item of a picture, by pointer or by arrow keys, and describes it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    count: number;
    isPlaying: boolean;
    /** A screen reader gets only the name while the run plays, as the description keeps changing. */
    nameOf(item: number): string;
    describe(item: number): string;
    /** In pixels from the top left. */
    itemAt(x: number, y: number): number | undefined;
    /** For items that can be opened, by a click or with Enter. */
    onpick?(item: number): void;
    width?: number;
    height?: number;
    chosen?: number;
    children: Snippet;
  }
  let {
    label,
    count,
    isPlaying,
    nameOf,
    describe,
    itemAt,
    onpick,
    width = $bindable(0),
    height = $bindable(0),
    chosen = $bindable(),
    children,
  }: Props = $props();

  // Not `bind:focused`, which throws when the picture is removed while it has the focus.
  let isFocused = $state(false);
  const shown = $derived(chosen !== undefined && chosen < count ? chosen : undefined);

  function point(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const box = event.currentTarget.getBoundingClientRect();
    // The box differs from the width where a slide has scaled the figure.
    const scale = width / box.width;
    chosen = itemAt((event.clientX - box.x) * scale, (event.clientY - box.y) * scale);
  }

  function press(event: KeyboardEvent): void {
    const [from, page] = [shown ?? 0, Math.ceil(count / 10)];
    const steps = {
      ArrowRight: 1,
      ArrowUp: 1,
      ArrowLeft: -1,
      ArrowDown: -1,
      PageUp: page,
      PageDown: -page,
    };
    const step = { ...steps, Home: -from, End: count - 1 - from }[event.key];
    if (event.key === 'Escape') chosen = undefined;
    if (event.key === 'Enter' && onpick) {
      // Otherwise the same key press would reach whatever takes the focus next.
      event.preventDefault();
      onpick(from);
    }
    if (step === undefined) return;
    event.preventDefault();
    chosen = (from + step + count) % count;
  }
</script>

<div
  class="picture"
  role="slider"
  tabindex="0"
  aria-label={label}
  aria-valuemin={0}
  aria-valuemax={count - 1}
  aria-valuenow={shown ?? 0}
  aria-valuetext={(isFocused && !isPlaying ? describe : nameOf)(shown ?? 0)}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onpointermove={point}
  onpointerdown={point}
  onpointerleave={(event) => event.pointerType === 'mouse' && (chosen = undefined)}
  onfocus={(event) => {
    isFocused = true;
    if (event.currentTarget.matches(':focus-visible')) chosen ??= 0;
  }}
  onblur={() => ([isFocused, chosen] = [false, undefined])}
  onkeydown={press}
  onclick={() => shown !== undefined && onpick?.(shown)}
>
  {@render children()}
</div>
{#if shown !== undefined}<p class="tip">{describe(shown)}</p>{/if}

<style>
  .picture {
    position: relative;
    flex: 1;
  }
  .tip {
    position: absolute;
    inset: auto 0 0;
    z-index: 1;
    margin: 0;
    padding: 0.2rem 0.5rem;
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--paper);
    font-size: var(--text-tiny);
    text-align: center;
    pointer-events: none;
  }
</style>
