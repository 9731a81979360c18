// The Content-Security-Policy of every page. It names no host, so nothing can be loaded from or
// sent to another. It is a tag and not a header, as a static host sends none of ours.
import { createHash } from 'node:crypto';

/** An offline file's worker inherits its policy, and a reader's code runs in WebAssembly there. */
const WASM = " 'wasm-unsafe-eval'";

/** An offline file may run its inline script and no other. */
export function policyFor(inlineScript: string, isOffline: boolean): string {
  const hash = createHash('sha256').update(inlineScript).digest('base64');
  return [
    // An exported picture is put together from data: and blob: URLs.
    "default-src 'self' data: blob:",
    `script-src ${isOffline ? '' : "'self' "}'sha256-${hash}'${isOffline ? WASM : ''}`,
    `worker-src ${isOffline ? 'blob: data:' : "'self' blob:"}`,
    // Figures set sizes and colours in style attributes.
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    // An export finds the fonts by way of the style sheet's address.
    "base-uri 'self'",
    "form-action 'self'",
  ].join('; ');
}
