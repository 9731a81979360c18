import { t } from '../../../base/messages.ts';
import type { Snapshot } from '../../../cluster/monitoring/snapshot.ts';
import { findNode, ipAddress, isUp, nodeRange } from '../node-facts.ts';
import { runPipeline, type Program } from '../shell/pipeline.ts';
import { Refusal } from '../shell/refusal.ts';
import type { Host } from './host.ts';
import { journalctl } from './journal.ts';
import { free, top, uptime } from './procps.ts';
import { cgls, systemctl } from './systemd.ts';

export const NODE_PROGRAMS: Record<string, Program<Host>> = {
  ...{ top, uptime, free, journalctl, systemctl },
  'systemd-cgls': cgls,
};

const hintFor = (): string => `A node has ${Object.keys(NODE_PROGRAMS).join(', ')}.`;

export function ssh(words: string[], cluster: Snapshot): string[] {
  const [destination, ...command] = words.filter((word) => word !== '--');
  if (!destination || destination.startsWith('-')) {
    throw new Refusal('usage: ssh destination command', t('Try ssh node-0 top'));
  }
  const name = destination.replace(/^.*@/, '');
  const node =
    findNode(cluster, name) ?? cluster.nodes.find(({ index }) => ipAddress(index) === name);
  if (!node) {
    const message = `ssh: Could not resolve hostname ${name}: Name or service not known`;
    throw new Refusal(message, nodeRange(cluster));
  }
  if (!isUp(node)) {
    const failure = node.condition === 'dead' ? 'No route to host' : 'Connection refused';
    throw new Refusal(`ssh: connect to host ${name} port 22: ${failure}`);
  }
  if (command.length === 0) {
    throw new Refusal(t('ssh: there is no login shell here.'), t(`Add a command: ssh ${name} top`));
  }
  // As with the real ssh, the words are joined and the far shell reads them again.
  return runPipeline(command.join(' '), { programs: NODE_PROGRAMS, hintFor }, { node, cluster });
}
