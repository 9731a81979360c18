// A deck's keys must go on working after the presenter has used a control.
import { on } from 'svelte/events';

const TYPED_IN = 'input[type="text"], input[type="search"], textarea, select, [contenteditable]';
const TAKES_ARROWS = `${TYPED_IN}, input[type="range"], input[type="radio"], [role="slider"], [tabindex="0"]`;

let isByPointer = false;

/** Whether the control that has the focus has a use for this key. A clicker's keys always go to the deck. */
export function isForControl({ key, target }: KeyboardEvent): boolean {
  const control = target as Element;
  if (key === 'PageUp' || key === 'PageDown' || key === 'Escape') return false;
  // A menu that was opened by a click and then dismissed keeps the focus, and fires no event.
  if (isByPointer && control.matches('select') && key !== 'Tab') return false;
  if (control.matches(TYPED_IN) || key === 'Tab') return true;
  if (key === ' ' || key === 'Enter')
    return control.matches('button, a, input, summary, [role="slider"]');
  return /^(Arrow|Home|End)/.test(key) && control.matches(TAKES_ARROWS);
}

/**
 * Calls `release` when the presenter has finished with a control, having taken the focus off it: after
 * a click, or after Enter or Escape in a field. Otherwise the keyboard keeps its place. Returns a cleanup function.
 */
export function releaseFocusWhenDone(release: () => void = () => {}): () => void {
  function blurControl(): void {
    (document.activeElement as HTMLElement | null)?.blur();
    release();
  }
  const blurControlSoon = (): void => void setTimeout(blurControl);

  function handleKey({ key, target, isComposing }: KeyboardEvent): void {
    const control = target as Element;
    if (key === 'Tab') isByPointer = false;
    const isDone =
      key === 'Escape'
        ? control.matches(TYPED_IN)
        : key === 'Enter' && control.matches('input[type="text"]');
    // At once, as the very next key may be the clicker's. Leaving a field enters its text.
    if (isDone && !isComposing) blurControl();
  }

  const stops = [
    on(window, 'keydown', handleKey),
    // An open menu takes Escape's keydown for itself.
    on(window, 'keyup', (event) => event.key === 'Escape' && handleKey(event)),
    on(window, 'pointerdown', () => (isByPointer = true), { capture: true }),
    on(
      window,
      'pointerup',
      ({ target }) => (target as Element).closest?.(`${TYPED_IN}, dialog`) || blurControlSoon(),
      { capture: true },
    ),
    on(
      window,
      'change',
      ({ target }) => isByPointer && (target as Element).matches('select') && blurControlSoon(),
    ),
  ];
  return () => stops.forEach((stop) => stop());
}
