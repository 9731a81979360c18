import { domToBlob, type Options } from 'modern-screenshot';
import { tick } from 'svelte';
import { display } from '../../draw/display.svelte.ts';

const PIXELS_PER_PIXEL = 2;
export const PADDING_PX = 16;

export function pictureOptions(figure: HTMLElement, scale: number, heightPx: number): Options {
  return {
    scale,
    width: figure.offsetWidth + 2 * PADDING_PX,
    height: heightPx + 2 * PADDING_PX,
    backgroundColor: getComputedStyle(document.body).backgroundColor,
    style: { margin: '0', border: '0', padding: `${PADDING_PX}px` },
    // A slider would lose its track, and its value is beside it.
    filter: (node) =>
      !(
        node instanceof Element && node.matches('[data-tools], .on-stage, [type="range"], noscript')
      ),
    onCloneEachNode(node) {
      if (!(node instanceof HTMLElement)) return;
      // Only attributes survive into the picture.
      if (node instanceof HTMLInputElement) node.toggleAttribute('checked', node.checked);
      // The figure's number is a counter, which would start again.
      if (node.matches('.numbered')) node.className = '';
    },
  };
}

/** A PNG of a figure without its tools, which `data-tools` marks. */
export async function figureToPng(figure: HTMLElement): Promise<Blob> {
  const focused = document.activeElement as HTMLElement | null;
  // Hidden for real, so that what is left closes up. The Export drawer is among them.
  figure.dataset.exporting = '';
  const { magnification } = display;
  // So that the stage is drawn again with as many pixels.
  display.magnification = PIXELS_PER_PIXEL;
  await tick();
  try {
    return await domToBlob(figure, pictureOptions(figure, PIXELS_PER_PIXEL, figure.offsetHeight));
  } finally {
    display.magnification = magnification;
    delete figure.dataset.exporting;
    focused?.focus({ preventScroll: true });
  }
}
