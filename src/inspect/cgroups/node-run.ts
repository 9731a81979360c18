// The leak lesson's node, with a real node's counts.
import { t } from '../../base/messages.ts';
import type { Description } from '../../scenarios/scenario.ts';
import { rangeErrorsOf, type Settings } from '../range-check.ts';
import type { CgroupReport } from './counts.ts';

export const LEAK_SCENARIO = 'cgroup-leak';

export interface NodeRun {
  /** Absent when the count of scopes itself does not fit. */
  set?: Settings;
  rangeErrors: string[];
}

export function nodeRunOf(
  { leakedScopes, byKind }: CgroupReport,
  description: Description,
): NodeRun {
  const leak = { leakedAtStart: `${leakedScopes}` };
  const rangeErrors = rangeErrorsOf(leak, description);
  if (rangeErrors.length > 0) return { rangeErrors };

  const set: Settings = { ...leak, 'systemd.build': leakedScopes > 0 ? 'leaky' : 'patched' };
  const counts = {
    'systemd.services': byKind.service + byKind.slice + byKind.other,
    'apps.pods': byKind.pod,
  };
  for (const [name, count] of Object.entries(counts)) {
    const [rangeError] = rangeErrorsOf({ [name]: `${count}` }, description);
    if (rangeError)
      rangeErrors.push(
        t(`${rangeError} It keeps its own ${description.parameters[name].default}.`),
      );
    else set[name] = `${count}`;
  }
  return { set, rangeErrors };
}
