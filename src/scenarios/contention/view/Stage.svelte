<!-- Clients in rings round the one row that they all want to write. -->
<script lang="ts">
  import { countOf, formatCount } from '../../../base/units.ts';
  import { formatReading } from '../../../base/reading.ts';
  import type { ContentionFrame } from '../model/frame.ts';
  import Mark from '../../../draw/Mark.svelte';
  import Canvas, { type Surface } from '../../../draw/Canvas.svelte';
  import ItemPicker from '../../../draw/ItemPicker.svelte';
  import StageLegend from '../../../draw/StageLegend.svelte';
  import { drawMark, strokeArc } from '../../../draw/shapes.ts';
  import type { StageProps } from '../../../stages/stage-props.ts';
  import { ringsOf } from './rings.ts';

  const { frame, timeMs, isPlaying, label }: StageProps<ContentionFrame> = $props();

  const MESSAGES = {
    read: { shape: 'node', color: 'edge', isInbound: true, doing: 'reading the row' },
    version: { shape: 'node', color: 'edge', isInbound: false, doing: 'reading the row' },
    write: { shape: 'request', color: 'request', isInbound: true, doing: 'writing' },
    accepted: {
      shape: 'request',
      color: 'request',
      isInbound: false,
      doing: 'about to hear that it won',
    },
    conflict: {
      shape: 'trouble',
      color: 'trouble',
      isInbound: false,
      doing: 'about to hear that it lost',
    },
  } as const;

  let width = $state(0);
  let height = $state(0);
  let chosen = $state<number>();
  const count = $derived(frame.clients.length);
  const { places, clientRadius, rowRadius } = $derived(ringsOf(Math.min(width, height), count));

  function draw({ context, palette }: Surface): boolean {
    frame.clients.forEach(({ step, fromMs, untilMs }, index) => {
      const [x, y] = places[index];
      const spent = (timeMs - fromMs) / (untilMs - fromMs || 1);
      context.fillStyle = step === 'done' ? palette.hairline : palette.node;
      drawMark(context, 'node', x, y, clientRadius * 0.55);
      context.lineWidth = Math.max(1, clientRadius / 3);
      context.strokeStyle = index === chosen ? palette.ink : palette.retry;
      if (index === chosen) strokeArc(context, x, y, clientRadius + 3);
      if (step === 'asleep') strokeArc(context, x, y, clientRadius, 1 - spent);
      if (step === 'asleep' || step === 'done') return;

      const { shape, color, isInbound } = MESSAGES[step];
      const nearest = rowRadius / Math.hypot(x, y);
      const travelled = nearest + (1 - nearest) * (isInbound ? 1 - spent : spent);
      context.fillStyle = palette[color];
      drawMark(
        context,
        shape,
        x * travelled,
        y * travelled,
        clientRadius * (shape === 'node' ? 0.35 : 0.6),
      );
    });
    context.fillStyle = palette.server;
    drawMark(context, 'server', 0, 0, rowRadius);
    return false;
  }

  function describe(index: number): string {
    const { step, failures, untilMs } = frame.clients[index];
    const asleep = `asleep for ${formatReading(untilMs - timeMs, 'ms')} more`;
    const doing = step === 'done' ? step : step === 'asleep' ? asleep : MESSAGES[step].doing;
    return `Client ${index} is ${doing}, after ${countOf(failures, 'failure')}.`;
  }

  function clientAt(pointerX: number, pointerY: number): number | undefined {
    const index = places.findIndex(
      ([x, y]) =>
        Math.hypot(x - pointerX + width / 2, y - pointerY + height / 2) < clientRadius * 1.5,
    );
    return index < 0 ? undefined : index;
  }
</script>

<div class="stage-column">
  <ItemPicker
    label="Inspect a client{label && `. ${label}`}"
    {count}
    {isPlaying}
    nameOf={(index) => `client ${index}`}
    {describe}
    itemAt={clientAt}
    bind:width
    bind:height
    bind:chosen
  >
    <Canvas {width} {height} {draw} />
    <p style:font-size="{rowRadius * 0.62}px">v{formatCount(frame.version)}</p>
  </ItemPicker>
  <StageLegend>
    <span><b>{formatCount(frame.version)}</b> of {formatCount(count)} won</span>
    <span><Mark kind="request" /><b>{formatCount(frame.writes)}</b> writes</span>
    <span><Mark kind="trouble" />lost</span>
    <span><Mark kind="node" color="retry" hollow />asleep</span>
  </StageLegend>
</div>

<style>
  p {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    margin: 0;
    color: var(--paper);
    font-weight: 600;
  }
</style>
