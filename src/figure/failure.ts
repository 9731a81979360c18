import { t } from '../base/messages.ts';
import { messageOf } from '../base/errors.ts';
import { isMissingCode } from '../worker/missing-code.ts';

/** Makes the page offer a reload: see site/prerender/reload-offer.ts. */
export const MISSING_CODE_EVENT = 'stampede:missing-code';
export const MISSING_CODE = t('Part of this page did not load.');

/** Returns the message to show. If a script failed to load it also offers a reload, as browsers never retry one. */
export function reportFailure(error: unknown): string {
  if (!isMissingCode(error)) return messageOf(error);
  dispatchEvent(new Event(MISSING_CODE_EVENT));
  return MISSING_CODE;
}
