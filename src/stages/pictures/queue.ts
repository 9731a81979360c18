import { formatCount } from '../../base/units.ts';
import { between, type Point } from '../../draw/geometry.ts';
import type { QueuePicture } from '../../scenarios/picture-frames.ts';
import { strokeArc } from '../../draw/shapes.ts';
import { drawFlow } from './flow.ts';
import { mark, write, type Drawing, type Scene } from './scene.ts';

const HEADING_PX = 22;
const SERVER_PX = 28;
const SLOT_PX = 16;
const LARGEST_CELL_PX = 110;
/** Of the whole width. */
const FLOW_SHARE = 0.2;
/** Only for the animation: in the model a request arrives at once. */
const FLIGHT_WALL_MS = 350;

function drawClients(scene: Scene, { clients, flow }: QueuePicture, centrePx: number): Point[] {
  const { context, palette, width, height } = scene;
  const roomPx = 2 * (centrePx - (flow ? width * FLOW_SHARE : 0));
  const tallPx = height - HEADING_PX;
  const columns = Math.min(
    clients.length,
    Math.ceil(Math.sqrt((clients.length * roomPx) / tallPx)),
  );
  const rows = Math.ceil(clients.length / columns);
  const cellPx = Math.min(LARGEST_CELL_PX, roomPx / columns, tallPx / rows);
  if (flow)
    drawFlow(scene, flow, { x: centrePx - (columns * cellPx) / 2, y: HEADING_PX + tallPx / 2 });
  return clients.map(({ actor, left = 0 }, index) => {
    const x = centrePx + ((index % columns) - (columns - 1) / 2) * cellPx;
    const y = HEADING_PX + tallPx / 2 + (Math.floor(index / columns) - (rows - 1) / 2) * cellPx;
    context.lineWidth = Math.max(1, cellPx * 0.07);
    context.strokeStyle = palette.hairline;
    strokeArc(context, x, y, cellPx * 0.38);
    context.strokeStyle = palette[actor ?? 'node'];
    if (left > 0) strokeArc(context, x, y, cellPx * 0.38, Math.min(1, left));
    mark(scene, { x, y }, cellPx * 0.18, actor);
    return { x, y };
  });
}

export const queue: Drawing<QueuePicture> = {
  itemsOf: ({ clients }) => clients,
  draw(scene, picture) {
    const { context, palette, width, height, timeMs, speed } = scene;
    const { titles, length = picture.queue.length, progress = 0 } = picture;
    const perRow = Math.max(1, Math.min(6, Math.floor((width * 0.3) / SLOT_PX)));
    const [boxPx, floor] = [perRow * SLOT_PX, height - SERVER_PX - 1];
    const left = width * 0.8 - boxPx / 2;
    const clientsPx = width * (picture.flow ? 0.42 : 0.29);
    const places = drawClients(scene, picture, clientsPx);

    context.fillStyle = palette.wash;
    context.fillRect(left, HEADING_PX, boxPx, floor - HEADING_PX);
    context.fillStyle = context.strokeStyle = palette.server;
    context.globalAlpha = 0.3;
    context.fillRect(left, floor, boxPx * progress, SERVER_PX);
    context.globalAlpha = 1;
    context.lineWidth = 1.5;
    context.strokeRect(left, floor, boxPx, SERVER_PX);
    write(scene, titles[0], { x: clientsPx, y: HEADING_PX / 2 });
    write(scene, `${titles[1]}: ${formatCount(length)}`, { x: width * 0.8, y: HEADING_PX / 2 });
    write(scene, titles[2], { x: width * 0.8, y: floor + SERVER_PX / 2 });

    const room = perRow * Math.floor((floor - HEADING_PX) / SLOT_PX);
    picture.queue.slice(0, room).forEach(({ actor, client, sentMs }, index) => {
      const slot = {
        x: left + ((index % perRow) + 0.5) * SLOT_PX,
        y: floor - (Math.floor(index / perRow) + 0.5) * SLOT_PX,
      };
      const travelled = Math.min(1, (timeMs - sentMs) / speed / FLIGHT_WALL_MS);
      mark(
        scene,
        between(places[client] ?? slot, slot, travelled * (2 - travelled)),
        SLOT_PX * 0.36,
        actor,
      );
    });
    return places;
  },
};
