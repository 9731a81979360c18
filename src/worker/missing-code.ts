import { messageOf } from '../base/errors.ts';

export const WORKER_DID_NOT_LOAD = 'The worker could not load.';

/** Whether a script could not be fetched. Browsers give that no type, and each has its own words. */
export function isMissingCode(error: unknown): boolean {
  const message = messageOf(error);
  return (
    message === WORKER_DID_NOT_LOAD ||
    /dynamically imported module|module script failed/i.test(message)
  );
}
