import { messageOf } from '../base/errors.ts';
import { isMissingCode } from '../worker/missing-code.ts';

/** Makes the page offer a reload: see site/prerender/reload-offer.ts. */
export const MISSING_CODE_EVENT = 'stampede:missing-code';
export const MISSING_CODE = 'Part of this page did not load.';

/** Words for a failure. A browser never fetches a script a second time, so for one of those it offers a reload. */
export function reportFailure(error: unknown): string {
  if (!isMissingCode(error)) return messageOf(error);
  dispatchEvent(new Event(MISSING_CODE_EVENT));
  return MISSING_CODE;
}
