import edition from 'virtual:course/edition';
import { escapeHtml } from '../../base/html.ts';
import { LANGUAGE, t } from '../../base/messages.ts';
import { parseRoot } from '../../figure/share/address.ts';
import { policyFor } from './content-security-policy.ts';
import { RELOAD_OFFER } from './reload-offer.ts';

const { colors, homepage } = edition;

export const publicRoot: string | undefined = homepage ? parseRoot(homepage) : undefined;

const TOKENS = Object.entries(colors).map(([name, pair]) => `--${name}:light-dark(${pair.join()})`);

// The style sheet numbers the figures. Escaped by code point, as no other way is safe in a <style>.
const figureWord = t('Figure').replace(
  /[^\p{L} ]/gu,
  (mark) => `\\${mark.codePointAt(0)!.toString(16)} `,
);

export function documentOf({
  head,
  body,
  data,
  inlineScript,
  earlyScript = '',
}: {
  head: string;
  body: string;
  data: unknown;
  /** The text of an offline file's one script, which is in `head`. */
  inlineScript?: string;
  /** It runs before anything else is fetched. */
  earlyScript?: string;
}): string {
  const firstScript = RELOAD_OFFER + earlyScript;
  return `<!doctype html>
<html lang="${LANGUAGE}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyFor(inlineScript ?? firstScript, Boolean(inlineScript))}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>:root{${TOKENS.join(';')};--figure-word:"${figureWord}"}</style>
${publicRoot ? `<meta name="homepage" content="${escapeHtml(publicRoot)}">` : ''}
${inlineScript ? '' : `<script>${firstScript}</script>`}
${head}
</head>
<body>
<div id="page">${body}</div>
<script type="application/json" id="page-data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
</body>
</html>
`;
}
