/** Scrolls to and focuses a screen that has just replaced the previous one. */
export function focusScreen(element: HTMLElement): void {
  element.scrollIntoView({ block: 'start' });
  element.focus({ preventScroll: true });
}
