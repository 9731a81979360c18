<!-- Callers with their time draining, and a queue whose requests turn hollow when they give up. -->
<script lang="ts">
  import { countOf, formatCount } from '../../base/units.ts';
  import { formatReading } from '../../base/reading.ts';
  import type { RetryFrame } from '../../cluster/assemblies/retried-service.frame.ts';
  import Mark from '../../draw/Mark.svelte';
  import Canvas, { type Surface } from '../../draw/Canvas.svelte';
  import ItemPicker from '../../draw/ItemPicker.svelte';
  import StageLegend from '../../draw/StageLegend.svelte';
  import type { StageProps } from '../stage-props.ts';
  import { COLUMNS, drawCallers, drawQueues, drawTraffic, layOut, sizeOf } from './draw.ts';

  const { frame, frames, timeMs, speed, isPlaying, readings, label }: StageProps<RetryFrame> =
    $props();

  const NAMES = ['callers', 'network', 'queue'];

  let width = $state(0);
  let height = $state(0);
  const layout = $derived(layOut(width, height, frame, frames));
  const queued = $derived(sizeOf(frame.queue));
  const waitMs = $derived((1000 * queued) / frame.capacity);

  function draw(surface: Surface): boolean {
    const scene = { ...surface, frame, timeMs, speed, layout };
    surface.context.translate(-width / 2, -height / 2);
    drawQueues(scene);
    drawTraffic(scene, readings.offeredPerSecond.latest, readings.goodputPerSecond.latest);
    drawCallers(scene);
    return false;
  }

  function describe(column: number): string {
    const { waiting, asleep, held, queue } = frame;
    return [
      `${countOf(waiting, 'caller')} waiting for an answer, and ${formatCount(asleep)} backing off.`,
      held
        ? `The network is cut, and holds ${countOf(sizeOf(held), 'request')}.`
        : 'The network is up.',
      `${formatCount(queued)} queued, of which ${formatCount(queue.abandoned)} are abandoned. A new one would wait ${formatReading(waitMs, 'ms')}.`,
    ][column];
  }
</script>

<div class="stage-column" style:--columns={COLUMNS.map((share) => `${100 * share}%`).join(' ')}>
  <p class="headings">
    <span>callers</span>
    <span class={frame.held ? 'bad' : 'word'}>{frame.held ? 'cut' : 'network'}</span>
    <span>
      <span class="word">queue</span>
      <b class={{ bad: waitMs > frame.timeoutMs }}>{formatReading(waitMs / 1000, 's')}</b>
      <span class="word">long</span>
    </span>
  </p>
  <ItemPicker
    label="Inspect the callers, the network and the queue{label && `. ${label}`}"
    count={NAMES.length}
    {isPlaying}
    nameOf={(column) => NAMES[column]}
    {describe}
    itemAt={(x) => Number(x > layout.network.left) + Number(x > layout.queue.left)}
    bind:width
    bind:height
  >
    <Canvas {width} {height} {draw} />
    <p class="footings">
      <span>
        {#if frame.bucket}
          tokens
          <span class="bucket">
            <span style:width="{(100 * frame.bucket.tokens) / frame.bucket.size}%"></span>
          </span>
        {/if}
      </span>
      <span></span>
      <span class="server">
        {#if frame.serving?.isWanted === false}<span class="word">work</span> wasted{:else}server{/if}
      </span>
    </p>
  </ItemPicker>
  <StageLegend>
    {#if layout.perMark >= 1.5}<span>1 mark = {formatCount(Math.round(layout.perMark))}</span>{/if}
    <span><Mark kind="request" />first try</span>
    <span><Mark kind="retry" />retry</span>
    <span><Mark kind="request" color="node" hollow />abandoned</span>
    <span><Mark kind="server" />answer</span>
  </StageLegend>
</div>

<style>
  .headings,
  .footings {
    display: grid;
    grid-template-columns: var(--columns);
    align-items: center;
    margin: 0;
    color: var(--muted);
    font-size: var(--text-tiny);
    text-align: center;
    white-space: nowrap;
  }
  .footings {
    position: absolute;
    inset: auto 0 0;
    height: 28px;
  }
  b,
  .server {
    color: var(--ink);
    font-weight: 600;
  }
  .bad {
    color: var(--trouble);
    font-weight: 600;
  }
  .bucket {
    display: inline-flex;
    width: 13cqw;
    height: 0.6rem;
    background: var(--hairline);
  }
  .bucket span {
    background: var(--retry);
  }
  @container (width < 17rem) {
    span > .word {
      display: none;
    }
    p > .word {
      visibility: hidden;
    }
  }
</style>
