// A parent may speak as soon as the iframe has loaded, which is before the figure's own code has.

const MOST_KEPT = 50;
const early: MessageEvent[] = [];
let listener: ((event: MessageEvent) => void) | undefined;

/** Call from the page's first script. */
export function openInbox(): void {
  addEventListener('message', (event) => {
    if (listener) listener(event);
    else if (event.source === parent && early.length < MOST_KEPT) early.push(event);
  });
}

/** Hands over what has come already, and then the rest as it comes. Returns the way to stop. */
export function listen(hear: (event: MessageEvent) => void): () => void {
  listener = hear;
  early.splice(0).forEach(hear);
  return () => {
    if (listener === hear) listener = undefined;
  };
}
