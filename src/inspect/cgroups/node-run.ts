// The leak lesson's node, with a real node's counts.
import type { Description } from '../../scenarios/scenario.ts';
import { misfitsOf, type Settings } from '../fit.ts';
import type { CgroupReport } from './census.ts';

export const LEAK_SCENARIO = 'cgroup-leak';

export interface NodeRun {
  /** Absent when the count of scopes itself does not fit. */
  set?: Settings;
  misfits: string[];
}

export function nodeRunOf(
  { leakedScopes, byKind }: CgroupReport,
  description: Description,
): NodeRun {
  const leak = { leakedAtStart: `${leakedScopes}` };
  const misfits = misfitsOf(leak, description);
  if (misfits.length > 0) return { misfits };

  const set: Settings = { ...leak, 'systemd.build': leakedScopes > 0 ? 'leaky' : 'patched' };
  const counts = {
    'systemd.services': byKind.service + byKind.slice + byKind.other,
    'apps.pods': byKind.pod,
  };
  for (const [name, count] of Object.entries(counts)) {
    const [misfit] = misfitsOf({ [name]: `${count}` }, description);
    if (misfit) misfits.push(`${misfit} It keeps its own ${description.parameters[name].default}.`);
    else set[name] = `${count}`;
  }
  return { set, misfits };
}
