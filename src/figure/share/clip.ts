// A stretch of a run as a GIF, which plays wherever a picture can go. Each frame waits for the model, so none is dropped.
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { createContext, destroyContext, domToCanvas, type Context } from 'modern-screenshot';
import type { Player } from '../player/player.svelte.ts';
import { PADDING_PX, pictureOptions } from './figure-png.ts';

const FRAME_MS = 80;
const MOST_WIDTH_PX = 900;

async function settle({ loader }: Player): Promise<void> {
  do {
    await new Promise(requestAnimationFrame);
    if (loader.failure) throw new Error(loader.failure);
  } while (!loader.isCurrent);
  // The stage draws on the frame after its view has come.
  await new Promise(requestAnimationFrame);
}

/** From the playhead, at the player's speed. Undefined if it was cancelled. */
export async function recordClip(
  player: Player,
  figure: HTMLElement,
  lengthMs: number,
  report: (share: number) => void,
  signal: AbortSignal,
): Promise<Blob | undefined> {
  const { timeMs: wasMs, speed, run } = player;
  const fromMs = wasMs < run.untilMs ? wasMs : player.openingMs;
  const frames = Math.min(
    Math.round(lengthMs / FRAME_MS),
    Math.floor((run.untilMs - fromMs) / speed / FRAME_MS) + 1,
  );
  const gif = GIFEncoder();
  let context: Context<HTMLElement> | undefined;
  // The tools stay on the page, so that it can be cancelled, and the picture ends above them.
  const bottom = figure.querySelector('.transport')!.getBoundingClientRect().top;
  const options = pictureOptions(
    figure,
    Math.min(1, MOST_WIDTH_PX / (figure.offsetWidth + 2 * PADDING_PX)),
    bottom - figure.getBoundingClientRect().top,
  );
  try {
    // One context, so that the fonts are read once.
    context = await createContext(figure, { ...options, autoDestruct: false });
    for (let frame = 0; frame < frames; frame++) {
      if (signal.aborted) return undefined;
      report(frame / frames);
      player.seek(fromMs + frame * FRAME_MS * speed);
      await settle(player);
      const canvas = await domToCanvas(context);
      const { data, width, height } = canvas
        .getContext('2d')!
        .getImageData(0, 0, canvas.width, canvas.height);
      const palette = quantize(data, 256);
      gif.writeFrame(applyPalette(data, palette), width, height, { palette, delay: FRAME_MS });
    }
  } finally {
    if (context) destroyContext(context);
    player.seek(wasMs);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}
