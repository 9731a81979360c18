// The parent window may post messages before the figure's code has loaded, so they are buffered.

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

/** Delivers the buffered messages, and then each new one. Returns a cleanup function. */
export function listen(handleMessage: (event: MessageEvent) => void): () => void {
  listener = handleMessage;
  early.splice(0).forEach(handleMessage);
  return () => {
    if (listener === handleMessage) listener = undefined;
  };
}
