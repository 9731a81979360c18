<script lang="ts">
  import type { Point } from '../geometry.ts';
  import type { Label } from '../marks/mark.ts';

  const {
    at,
    text,
    value,
    side = 'centre',
    color = 'muted',
    isStacked,
    isBacked,
    isOnColor,
    isVerdict,
  }: Label & { at: Point } = $props();
</script>

<p
  class={[side, { stacked: isStacked, backed: isBacked, plain: isOnColor, verdict: isVerdict }]}
  style="--x:{(100 * at.x).toFixed(2)};top:{(100 * at.y).toFixed(2)}%;color:var(--{color})"
  aria-hidden="true"
>
  {#if value}<b>{value}</b>{/if}
  {text}
</p>

<style>
  p {
    position: absolute;
    left: calc(var(--x) * 1%);
    margin: 0;
    font-size: clamp(0.6875rem, 1.4cqw, 0.875rem);
    line-height: 1.15;
    text-align: center;
    text-shadow:
      0 0 2px var(--paper),
      0 0 2px var(--paper),
      0 0 4px var(--paper);
    white-space: nowrap;
    /* A label that would be cut off, as a translation may be, slides back in. */
    translate: clamp(var(--x) * -1cqw - 4px, var(--dx, -50%), (100 - var(--x)) * 1cqw - 100% + 4px)
      var(--dy, -50%);
    pointer-events: none;
  }
  b {
    margin-right: 0.1em;
    font-size: 1.15em;
    font-weight: 600;
  }
  .plain {
    font-weight: 600;
    text-shadow: none;
  }
  .backed {
    padding: 0.1em 0.35em;
    border-radius: var(--radius);
    background: var(--paper);
  }
  .stacked b {
    display: block;
  }
  .verdict b {
    font-size: clamp(1.25rem, 4cqw, 2.6rem);
    letter-spacing: -0.02em;
  }
  .verdict {
    font-size: clamp(0.75rem, 1.8cqw, 1.1rem);
    font-weight: 500;
  }
  .above {
    --dy: calc(-100% - 3px);
  }
  .below {
    --dy: 3px;
  }
  .left {
    --dx: calc(-100% - 4px);
  }
  .right {
    --dx: 4px;
  }
</style>
