import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Player } from './player.svelte.ts';

/** Calls `onCross` each time the element enters or leaves the view. Returns a cleanup function. */
export function observeVisibility(
  element: Element,
  options: IntersectionObserverInit,
  onCross: (isInView: boolean) => void,
): () => void {
  const observer = new IntersectionObserver((entries) => {
    const { isIntersecting, intersectionRatio } = entries.at(-1)!;
    onCross(isIntersecting && intersectionRatio >= observer.thresholds[0]);
  }, options);
  observer.observe(element);
  return () => observer.disconnect();
}

export const NEARBY = { rootMargin: '400px 0px' };

/** Prepares a figure as it comes near, plays it once half its stage shows, and stops it when it has gone. */
export function playWhileOnScreen(player: Player): Attachment {
  return (figure) => {
    let isInViewport = false;
    player.loader.resume();
    const stops = [
      observeVisibility(figure, NEARBY, (isNear) => isNear && player.loader.wake()),
      observeVisibility(
        figure.querySelector('[data-stages]') ?? figure.firstElementChild!,
        { threshold: 0.5 },
        (isShowing) => {
          if (isShowing && !document.hidden) player.setOnScreen(true);
        },
      ),
      observeVisibility(figure, {}, (isVisible) => {
        isInViewport = isVisible;
        if (!isVisible) player.setOnScreen(false);
      }),
      on(document, 'visibilitychange', () => player.setOnScreen(isInViewport && !document.hidden)),
      () => player.loader.stop(),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
