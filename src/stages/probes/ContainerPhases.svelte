<!-- The container's phases as a strip: starting, serving, killed, in back-off. -->
<script lang="ts">
  import type { Stretch } from '../../cluster/assemblies/probed-pods.frame.ts';
  import { ACTORS } from '../../draw/actors.ts';

  interface Props {
    stretches: Stretch[];
    fromMs: number;
    timeMs: number;
    x(timeMs: number): number;
    y: number;
    heightPx: number;
    /** How far down a kill's line reaches. */
    killY: number;
  }
  const { stretches, fromMs, timeMs, x, y, heightPx, killY }: Props = $props();

  const PX_PER_LETTER = 6.2;
  const NAMES = { starting: 'starting', serving: 'listening', hung: 'hung', stopping: '' };

  /** The longest first. */
  function namesOf(phase: Stretch['phase'], lastedMs: number): string[] {
    if (phase !== 'back-off') return [NAMES[phase]];
    const waited = `${Math.floor(lastedMs / 1000)} s`;
    return [`CrashLoopBackOff, ${waited}`, `waits ${waited}`, waited];
  }
  const shown = $derived(
    stretches
      .map((stretch, index) => ({ ...stretch, toMs: stretches[index + 1]?.fromMs ?? timeMs }))
      .filter(({ toMs }) => toMs > fromMs),
  );
</script>

{#each shown as { phase, fromMs: startMs, toMs } (phase + startMs)}
  {const left = $derived(x(Math.max(startMs, fromMs)))}
  {const widthPx = $derived(x(toMs) - left)}
  <rect class={phase} x={left} y={y - heightPx / 2} width={widthPx} height={heightPx} />
  <text class={phase} x={left + widthPx / 2} {y} dy="0.35em">
    {namesOf(phase, toMs - startMs).find(
      (name) => name.length * PX_PER_LETTER + heightPx < widthPx,
    )}
  </text>
{/each}
{#each shown.filter(({ phase }) => phase === 'stopping') as { fromMs: killedMs } (killedMs)}
  <line x1={x(killedMs)} x2={x(killedMs)} y1={y} y2={killY} />
  <path
    d={ACTORS.trouble.outline}
    transform="translate({x(killedMs)} {y}) scale({heightPx / 2.9})"
  />
{/each}

<style>
  rect {
    fill: var(--paper);
  }
  rect.starting {
    fill: color-mix(in srgb, var(--pod) 22%, var(--paper));
  }
  rect.serving {
    fill: var(--pod);
  }
  rect.hung {
    fill: var(--muted);
  }
  rect.back-off {
    stroke: var(--trouble);
    stroke-dasharray: 3 2;
  }
  text {
    fill: var(--ink);
    font-size: 0.6875rem;
    text-anchor: middle;
  }
  text:is(.serving, .hung) {
    fill: var(--paper);
  }
  text.back-off {
    fill: var(--trouble);
  }
  line {
    stroke: var(--trouble);
    opacity: 0.4;
  }
  path {
    fill: var(--trouble);
    stroke: var(--paper);
    stroke-width: 0.4;
    paint-order: stroke;
  }
</style>
