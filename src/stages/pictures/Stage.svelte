<!-- The stage of any scenario that has none of its own. src/scenarios/picture-frames.ts says what it can draw. -->
<script lang="ts">
  import { minIndex } from 'd3';
  import type { Point } from '../../draw/geometry.ts';
  import { pictureIn, type Pictures } from '../../scenarios/picture-frames.ts';
  import type { ActorKind } from '../../draw/actors.ts';
  import Mark from '../../draw/Mark.svelte';
  import Canvas from '../../draw/Canvas.svelte';
  import type { Surface } from '../../draw/surface.ts';
  import ItemPicker from '../../draw/ItemPicker.svelte';
  import { startingSize } from '../../draw/still.ts';
  import StageLegend from '../../draw/StageLegend.svelte';
  import { strokeArc } from '../../draw/shapes.ts';
  import type { StageProps } from '../stage-props.ts';
  import { clock } from './clock.ts';
  import { lanes } from './lanes.ts';
  import { nodes } from './nodes.ts';
  import { queue } from './queue.ts';
  import { ring } from './ring.ts';
  import type { Drawing } from './scene.ts';

  const { frame, timeMs, speed, isPlaying, label, view }: StageProps<Pictures> = $props();

  const DRAWINGS = { nodes, queue, ring, clock, lanes };
  const SMALLEST_PX = 60;

  let { width, height } = $state(startingSize());
  let chosen = $state<number>();
  let places: Point[] = [];
  const name = $derived(pictureIn(frame, view));
  const picture = $derived(name && frame[name]);
  const drawing = $derived(name && (DRAWINGS[name] as Drawing<typeof picture>));
  const items = $derived(drawing?.itemsOf(picture) ?? []);

  function draw(surface: Surface): boolean {
    if (Math.min(width, height) < SMALLEST_PX) return false;
    const { context, palette } = surface;
    context.translate(-width / 2, -height / 2);
    places = drawing!.draw({ ...surface, width, height, timeMs, speed }, picture);
    const place = places[chosen ?? -1];
    Object.assign(context, { strokeStyle: palette.ink, lineWidth: 2 });
    if (place) strokeArc(context, place.x, place.y, 12);
    return false;
  }

  function itemAt(x: number, y: number): number | undefined {
    const nearest = minIndex(places, (place) => Math.hypot(place.x - x, place.y - y));
    return nearest < 0 ? undefined : nearest;
  }
</script>

{#if picture && items.length > 0}
  <div class="stage-column">
    <ItemPicker
      label={label ? `Inspect the picture. ${label}` : 'Inspect the picture'}
      count={items.length}
      {isPlaying}
      nameOf={(item) => items[item].name}
      describe={(item) =>
        items[item].says ? `${items[item].name} ${items[item].says}.` : items[item].name}
      {itemAt}
      bind:width
      bind:height
      bind:chosen
    >
      <Canvas {width} {height} {draw} />
    </ItemPicker>
    <StageLegend>
      {#each Object.entries(picture.key ?? {}) as [actor, words] (actor)}
        <span><Mark kind={actor as ActorKind} />{words}</span>
      {/each}
    </StageLegend>
  </div>
{/if}
