// After a redeploy, or on a bad connection, a page's scripts may be gone. This one is in the page itself.
import { escapeHtml } from '../../base/html.ts';
import { t } from '../../base/messages.ts';
import { MISSING_CODE, MISSING_CODE_EVENT } from '../../figure/failure.ts';

const STYLE =
  'position:fixed;inset:auto 0 0;z-index:9;padding:.7rem 1rem;border-top:3px solid var(--trouble);' +
  'background:var(--wash);font:1rem/1.5 var(--sans,sans-serif);text-align:center';
const ADVICE = t('The site may have been updated, or the connection lost. Your runs will be kept.');
const HTML =
  `<b>${escapeHtml(MISSING_CODE)}</b> ${escapeHtml(ADVICE)} ` +
  `<button class="action">${escapeHtml(t('Reload the page'))}</button>`;

export const RELOAD_OFFER = `{
const offer = document.createElement('div');
Object.assign(offer, { role: 'alert', innerHTML: ${JSON.stringify(HTML)} }).style.cssText = '${STYLE}';
offer.lastChild.onclick = () => location.reload();
const show = () => offer.isConnected || document.body.append(offer);
addEventListener('${MISSING_CODE_EVENT}', show);
addEventListener('error', ({ target }) => target.tagName === 'SCRIPT' && show(), true);
}`;
