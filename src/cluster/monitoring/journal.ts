// What the cluster's services have logged, as numbers that a console puts into words. It affects nothing.
import type { FinishedCall } from '../clients/api-client.ts';
import type { Scope } from '../../engine/scope.ts';
import { Rings } from '../../engine/rings.ts';
import { CALL_FAILURES, LOGS, type Entry, type LogName } from './snapshot.ts';

const ENTRIES_KEPT = 40;
/** The API server writes a trace of any request that takes longer. */
const TRACED_ABOVE_MS = 500;
const CLUSTER_WIDE: LogName[] = ['orders', 'database'];

export class Journal {
  private readonly rings: Record<string, Rings> = {};

  constructor(scope: Scope, nodes: number) {
    for (const name of Object.keys(LOGS) as LogName[]) {
      const writers = CLUSTER_WIDE.includes(name) ? 1 : nodes;
      this.rings[name] = new Rings(scope.within(name), writers, ENTRIES_KEPT);
    }
  }

  write<Name extends LogName>(
    name: Name,
    node: number,
    what: Entry<Name>['what'],
    value = 0,
  ): void {
    this.rings[name].add(node, (LOGS[name] as readonly string[]).indexOf(what), value);
  }

  callFinished({ node, kind, outcome, tookMs }: FinishedCall): void {
    if (kind === 'read') return;
    if (outcome !== 'succeeded') {
      const what = kind === 'lease-write' ? 'lease-failed' : 'status-failed';
      this.write('kubelet', node, what, CALL_FAILURES.indexOf(outcome));
    } else if (kind === 'status-write' && tookMs > TRACED_ABOVE_MS) {
      this.write('api', node, 'slow-status-write', tookMs);
    }
  }

  /** Oldest first. */
  read<Name extends LogName>(name: Name, node = 0): Entry<Name>[] {
    return this.rings[name]
      .read(node)
      .map(({ timeMs, kind, value }) => ({ timeMs, what: LOGS[name][kind], value }));
  }
}
