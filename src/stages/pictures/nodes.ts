import type { NodesPicture } from '../../scenarios/picture-frames.ts';
import { layOutColumns } from '../column-layout.ts';
import { mark, write, type Drawing } from './scene.ts';

const NARROWEST_NAMED_PX = 50;

export const nodes: Drawing<NodesPicture> = {
  itemsOf: (picture) => picture.nodes,
  draw(scene, picture) {
    const { context, palette, width, height } = scene;
    const { columns, pitch, columnWidth, columnHeight, footHeight } = layOutColumns(
      width,
      height,
      picture.nodes.length,
      0,
    );
    return picture.nodes.map(({ name, actor, uses }, index) => {
      const { x, top } = columns[index];
      context.fillStyle = palette.wash;
      context.fillRect(x, top, columnWidth, columnHeight);
      let floor = top + columnHeight;
      for (const use of uses) {
        const px = (columnHeight * use.cores) / picture.cores;
        context.fillStyle = use.actor === 'node' ? palette.edge : palette[use.actor];
        context.fillRect(x, (floor -= px), columnWidth, px);
      }
      const foot = { x: x + columnWidth / 2, y: top + columnHeight + footHeight / 2 };
      if (actor) mark(scene, foot, Math.min(6, columnWidth / 2), actor);
      else if (pitch >= NARROWEST_NAMED_PX) write(scene, name, foot);
      return { x: foot.x, y: top + columnHeight / 2 };
    });
  },
};
