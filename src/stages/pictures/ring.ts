import { between } from '../../draw/geometry.ts';
import type { RingPicture } from '../../scenarios/picture-frames.ts';
import { mark, onCircle, strokeLine, type Drawing } from './scene.ts';

const LARGEST_PEER_PX = 11;

export const ring: Drawing<RingPicture> = {
  itemsOf: ({ peers }) => peers,
  draw(scene, { peers, messages }) {
    const { palette, width, height, timeMs } = scene;
    const radius = Math.min(width, height) / 2 - LARGEST_PEER_PX - 4;
    const peerPx = Math.min(LARGEST_PEER_PX, (2.4 * radius) / peers.length);
    const places = peers.map((_, index) => onCircle(scene, radius, index / peers.length));
    for (const { from, to, sentMs, arrivesMs, actor = 'news' } of messages) {
      const travelled = (timeMs - sentMs) / (arrivesMs - sentMs);
      if (!(travelled >= 0 && travelled <= 1) || !places[from] || !places[to]) continue;
      strokeLine(scene, places[from], places[to], palette.hairline);
      mark(scene, between(places[from], places[to], travelled), Math.max(2.5, peerPx / 2), actor);
    }
    peers.forEach(({ actor }, index) => mark(scene, places[index], peerPx, actor));
    return places;
  },
};
