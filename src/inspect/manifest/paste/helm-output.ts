// `helm install --dry-run` and `helm get all` print a header, values and notes round the manifests.
import { indentOf, leastIndentOf, SEPARATOR } from './lines.ts';

const HEADING = /^\s*(HOOKS|MANIFEST|NOTES):\s*$/;
const NEXT_RELEASE = /^\s*(NAME: \S|Release "\S+" )/;
const HELM_SIGN = /^\s*(REVISION: \d|# Source: |MANIFEST:|HOOKS:)/;
const MANIFEST_LINE = /^\s*(apiVersion:|# Source: |REVISION: )/;
const LOG_LINE =
  /^\s*(\w+\.go:\d+: |(time=\S+ )?level=[A-Z]+ |WARNING: Kubernetes configuration file )/;

/** Blanks all but the hooks and the manifest. Other text comes back as it is. */
export function keepHelmManifests(lines: string[]): string[] {
  // Prose may have such headings too, but has no sign of Helm above its notes.
  const signAt = lines.findIndex((line) => HELM_SIGN.test(line));
  if (signAt < 0) return lines;
  const margin = leastIndentOf(lines.filter((line) => MANIFEST_LINE.test(line)));
  const isAtMargin = (line: string): boolean => indentOf(line) <= margin;
  const headingOf = (line: string): string | undefined =>
    isAtMargin(line) ? HEADING.exec(line)?.[1] : undefined;

  const hasHeader = lines.some((line) => (headingOf(line) ?? 'NOTES') !== 'NOTES');
  let isKept = !hasHeader;
  return lines.map((line, index) => {
    const heading = index >= signAt && headingOf(line);
    if (heading) {
      isKept = heading !== 'NOTES';
      return SEPARATOR;
    }
    if (hasHeader && isAtMargin(line) && NEXT_RELEASE.test(line)) isKept = false;
    return isKept && !(isAtMargin(line) && LOG_LINE.test(line)) ? line : '';
  });
}
