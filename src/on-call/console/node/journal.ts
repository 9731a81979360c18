// A machine's logs, each in its own program's words.
import { CALL_FAILURES } from '../../../cluster/monitoring/snapshot.ts';
import type { Entry, NodeFacts } from '../../../cluster/monitoring/snapshot.ts';
import { goDuration, klogTimeAt, syslogTimeAt } from '../clock.ts';
import { API_IP_ADDRESS, ipAddress, kibOf, nodeName } from '../node-facts.ts';
import { logOf } from '../container-logs.ts';
import { inTimeOrder, type LogLine } from '../session.ts';
import { containersOn, pidOf, pidOfContainer, type Host } from './host.ts';

const MESH_PORT = 3999;

const CALL_ERRORS: Record<(typeof CALL_FAILURES)[number], string> = {
  refused: `dial tcp ${API_IP_ADDRESS}: connect: connection refused`,
  rejected: 'the server has received too many requests and has asked us to try again later',
  'timed-out': 'net/http: request canceled (Client.Timeout exceeded while awaiting headers)',
};

export const plegComplaint = (ageMs: number, { cgroups }: NodeFacts): string =>
  `PLEG is not healthy: pleg was last seen active ${goDuration(ageMs)} ago; ` +
  `threshold is ${goDuration(cgroups.relist.thresholdMs)}`;

function kubeletSays({ timeMs, what, value }: Entry<'kubelet'>, node: NodeFacts): string {
  const klog = (severity: 'I' | 'E', source: string, message: string): string =>
    `${severity}${klogTimeAt(timeMs)} ${pidOf('kubelet', node)} ${source}] ${message}`;
  const error = CALL_ERRORS[CALL_FAILURES[value]];
  switch (what) {
    case 'started':
      return klog('I', 'server.go:1037', 'Started kubelet');
    case 'pleg-unhealthy':
      return klog(
        'I',
        'kubelet.go:1823',
        `skipping pod synchronization - ${plegComplaint(value, node)}`,
      );
    case 'lease-failed':
      return klog('E', 'controller.go:170', `failed to update node lease, error: ${error}`);
    case 'status-failed':
      return klog(
        'E',
        'kubelet_node_status.go:385',
        `Error updating node status, will retry: ${error}`,
      );
  }
}

function protokubeSays({ what, value: peer }: Entry<'gossip'>): string {
  const link = `->[${ipAddress(peer)}:${MESH_PORT}|${nodeName(peer)}]:`;
  return {
    'link-added': `${link} connection added (new peer)`,
    'link-deleted': `${link} connection deleted`,
    'link-timed-out': `${link} connection shutting down due to error: i/o timeout`,
    suspect: `[INFO] memberlist: Suspect ${nodeName(peer)} has failed, no acks received`,
    dead: `[INFO] memberlist: Marking ${nodeName(peer)} as failed, suspect timeout reached`,
  }[what];
}

const metadataSays = ({ what, value }: Entry<'metadata'>): string =>
  what === 'fetching'
    ? `level=info msg="Update requested for version: ${value}"`
    : `level=info msg="Download and reload in: ${goDuration(value)}"`;

export interface JournalLine extends LogLine {
  /** As in kubelet[1333]. */
  writer: string;
}

/** Of each pod on a node, only the last kill is known. */
export function kernelLog(host: Host): JournalLine[] {
  const kills = containersOn(host).flatMap((container) => {
    const { pod, exit } = container;
    if (exit?.reason !== 'OOMKilled') return [];
    const cause = pod.memoryLimitMb > 0 ? 'Memory cgroup out of memory' : 'Out of memory';
    const size = exit.memoryLimitMb ? ` anon-rss:${kibOf(exit.memoryLimitMb)}kB` : '';
    const message = `${cause}: Killed process ${pidOfContainer(container, host)} (${pod.app})${size}`;
    return { timeMs: exit.finishedMs, writer: 'kernel', message };
  });
  return inTimeOrder(kills);
}

/** Every container of the API server, one after another. */
const apiServerLog = (host: Host): JournalLine[] =>
  containersOn(host).flatMap((container) => {
    const writer = `${container.pod.app}[${pidOfContainer(container, host)}]`;
    return logOf(container, host.cluster).map((line) => ({ ...line, writer }));
  });

/** By unit. */
export function unitLogsOf(host: Host): Record<string, JournalLine[]> {
  const { node } = host;
  if (!node) return { 'kube-apiserver': apiServerLog(host) };
  const lines = <Logged extends { timeMs: number }>(
    unit: string,
    entries: Logged[],
    say: (entry: Logged, node: NodeFacts) => string,
  ): JournalLine[] =>
    entries.map((entry) => ({
      timeMs: entry.timeMs,
      writer: `${unit}[${pidOf(unit, node)}]`,
      message: say(entry, node),
    }));
  return {
    kubelet: lines('kubelet', node.logs.kubelet, kubeletSays),
    protokube: lines('protokube', node.logs.gossip, protokubeSays),
    metadata: lines('metadata', node.logs.metadata, metadataSays),
  };
}

export const asSyslog = ({ timeMs, writer, message }: JournalLine, { name }: Host): string =>
  `${syslogTimeAt(timeMs)} ${name} ${writer}: ${message}`;
