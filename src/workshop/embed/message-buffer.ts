// A parent may speak as soon as the iframe has loaded, which is before the figure's own code has.

const MOST_KEPT = 50;
const early: MessageEvent[] = [];
let listener: ((event: MessageEvent) => void) | undefined;

/** Call from the page's first script. */
export function startBufferingMessages(): void {
  addEventListener('message', (event) => {
    if (listener) listener(event);
    else if (event.source === parent && early.length < MOST_KEPT) early.push(event);
  });
}

/** Hands over what has come already, and then the rest as it comes. Returns the way to stop. */
export function listen(handleMessage: (event: MessageEvent) => void): () => void {
  listener = handleMessage;
  early.splice(0).forEach(handleMessage);
  return () => {
    if (listener === handleMessage) listener = undefined;
  };
}
