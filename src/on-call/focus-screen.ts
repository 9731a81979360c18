/** For a screen that has taken the place of the one that the reader was on. */
export function focusScreen(element: HTMLElement): void {
  element.scrollIntoView({ block: 'start' });
  element.focus({ preventScroll: true });
}
