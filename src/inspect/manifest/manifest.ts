import { t } from '../../base/messages.ts';
import { InputError, quote } from '../../base/errors.ts';
import { unknownFormatError } from '../diagnostics.ts';
import type { ManifestReport } from './container.ts';
import { checkTokenLimits } from './token-limits.ts';
import { documentsOf } from './documents.ts';
import { hasManifestKey, unwrap } from './unwrap.ts';
import { WORKLOAD_KINDS, Workloads } from './workloads.ts';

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

export function readManifest(text: string, onProgress?: (share: number) => void): ManifestReport {
  if (!hasManifestKey(text)) throw notAManifest(text);
  // Checked before unwrapping as well, since unwrapping millions of lines takes seconds.
  checkTokenLimits(text);
  const unwrapped = unwrap(text);
  if (unwrapped !== text) checkTokenLimits(unwrapped);
  const workloads = new Workloads();
  for (const document of documentsOf(unwrapped, onProgress)) workloads.read(document);

  const { containers, notes, otherKinds } = workloads;
  if (containers.length > 0) return { kind: 'manifest', containers, notes: notes.all };
  if (otherKinds.size === 0) throw notAManifest(text);
  const found = [...otherKinds].slice(0, MOST_KINDS_NAMED).map(quote).join(', ');
  const summary = t(`This manifest has ${found}, and none of ${WORKLOAD_KINDS.join(', ')}.`);
  throw new InputError([summary, ...notes.all.slice(0, 1)].join(' '));
}
