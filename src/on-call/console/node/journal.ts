// The node's services' logs, each in its own program's words.
import { t } from '../../../base/messages.ts';
import { CALL_FAILURES } from '../../../cluster/monitoring/snapshot.ts';
import type { Entry, NodeFacts } from '../../../cluster/monitoring/snapshot.ts';
import { goDuration, klogTimeAt, syslogTimeAt } from '../clock.ts';
import { API_IP_ADDRESS, ipAddress, nodeName } from '../node-facts.ts';
import { lastLines, parseLineCount, parseOptions } from '../shell/options.ts';
import { entryOf, unsupported } from '../shell/refusal.ts';
import { pidOf, type Host } from './host.ts';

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

interface Line {
  timeMs: number;
  message: string;
}

const lines = <Logged extends { timeMs: number }>(
  entries: Logged[],
  say: (entry: Logged) => string,
): Line[] => entries.map((entry) => ({ timeMs: entry.timeMs, message: say(entry) }));

export const UNITS: Record<string, (node: NodeFacts) => Line[]> = {
  kubelet: (node) => lines(node.logs.kubelet, (entry) => kubeletSays(entry, node)),
  protokube: ({ logs }) => lines(logs.gossip, protokubeSays),
  metadata: ({ logs }) => lines(logs.metadata, metadataSays),
};

const OPTIONS = {
  unit: 'u=',
  lines: 'n=',
  output: 'o=',
  reverse: 'r',
  follow: 'f',
  'no-pager': '',
};

export function journalctl(words: string[], { node }: Host): string[] {
  const { operands, options } = parseOptions('journalctl', words, OPTIONS);
  const { output = 'short', lines: count = options.follow && '10' } = options;
  const known = Object.keys(UNITS);
  const hint = known.map((unit) => `-u ${unit}`);
  if (operands.length > 0) throw unsupported(t(`Matching "${operands[0]}"`), hint);
  if (output !== 'short' && output !== 'cat') throw unsupported(`-o ${output}`, ['short', 'cat']);

  const units = options.unit === undefined ? known : [options.unit.replace(/\.service$/, '')];
  const all = units
    .flatMap((unit) => {
      const read = entryOf(UNITS, unit);
      if (!read) throw unsupported(t(`The log of ${unit}`), hint);
      return read(node).map((line) => ({ ...line, unit }));
    })
    .sort((a, b) => a.timeMs - b.timeMs)
    .map(({ timeMs, unit, message }) =>
      output === 'cat'
        ? message
        : `${syslogTimeAt(timeMs)} ${nodeName(node.index)} ${unit}[${pidOf(unit, node)}]: ${message}`,
    );
  const shown = count === undefined ? all : lastLines(all, parseLineCount('journalctl', count));
  if (shown.length === 0) return ['-- No entries --'];
  return options.reverse ? shown.reverse() : shown;
}
