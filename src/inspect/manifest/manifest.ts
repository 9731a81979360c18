import { t } from '../../base/messages.ts';
import { InputError, quote } from '../../base/errors.ts';
import { unknownFormatError } from '../diagnostics.ts';
import { checkSize, MAX_MANIFEST_BYTES } from '../limits.ts';
import type { ManifestReport } from './container.ts';
import { readDescription } from './describe/objects.ts';
import { documentsOf } from './documents.ts';
import type { Field } from './field.ts';
import { readObject } from './objects.ts';
import { hasManifestKey, unwrap } from './paste/unwrap.ts';
import { Reading } from './reading.ts';
import { checkTokenLimits } from './token-limits.ts';

const MOST_KINDS_NAMED = 8;

function notAManifest(text: string): InputError {
  const { index = 0, 0: opening = '' } = /^[ \t]*(?!---)[^\s#].*/m.exec(text) ?? {};
  const line = text.slice(0, index).split('\n').length;
  if (!opening) return new InputError('There is nothing in it but comments and empty documents.');
  const isFromKubectl = /^\s*(Name: {2}|NAME(SPACE)? {2})/m.test(text.slice(0, 1000));
  return unknownFormatError(
    line,
    opening,
    isFromKubectl ? t('Use "kubectl get" with "-o yaml".') : '',
  );
}

/** With `-o json` or `-o yaml`, Helm prints a release, which holds its hooks and manifest as text. */
function releasedIn(document: Field): Field[] | undefined {
  const manifest = document.peek('manifest');
  if (!manifest?.text || !document.peek('info') || document.peek('kind')) return undefined;
  const hooks = document.peek('hooks')?.children() ?? [];
  return [...hooks.flatMap((hook) => hook.peek('manifest') ?? []), manifest];
}

export function readManifest(text: string, onProgress?: (share: number) => void): ManifestReport {
  if (!hasManifestKey(text)) throw notAManifest(text);
  // Checked before unwrapping as well, since unwrapping millions of lines takes seconds.
  checkTokenLimits(text);
  const { yaml, lineInPaste, descriptions, elisionLine } = unwrap(text);
  if (yaml !== text) checkTokenLimits(yaml);

  const reading = new Reading();
  const onElision = (line: number): void => reading.noteElision(line);
  if (elisionLine) onElision(elisionLine);
  for (const description of descriptions) readDescription(description, reading);
  let releasedLength = 0;
  for (const document of documentsOf(yaml, { lineInPaste, onElision, onProgress })) {
    const released = releasedIn(document);
    if (!released) readObject(document, reading);
    for (const { text: inner = '', line } of released ?? []) {
      // Aliases can repeat one text many times.
      checkSize(t('a manifest'), (releasedLength += inner.length), MAX_MANIFEST_BYTES);
      checkTokenLimits(inner);
      for (const object of documentsOf(inner, { lineInPaste: () => line, onElision }))
        readObject(object, reading);
    }
  }

  const { containers, notes, otherKinds, refusal } = reading;
  if (containers.length > 0) return { kind: 'manifest', containers, notes: notes.all };
  if (refusal) throw refusal;
  if (otherKinds.size === 0) throw notAManifest(text);
  const found = [...otherKinds].slice(0, MOST_KINDS_NAMED).map(quote).join(', ');
  const summary = t(
    `This manifest has ${found}, and none of Pod, Deployment or any other object with a pod template in it. If an operator makes the pods, read those, from "kubectl get pods -o yaml".`,
  );
  throw new InputError([summary, ...notes.all.slice(0, 1)].join(' '));
}
