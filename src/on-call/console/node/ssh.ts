import { t } from '../../../base/messages.ts';
import { isUp, nodeRange } from '../node-facts.ts';
import type { Session } from '../session.ts';
import { parseOptions } from '../shell/options.ts';
import type { Output } from '../shell/output.ts';
import { runPipeline, type Program, type Shell } from '../shell/pipeline.ts';
import { Refusal } from '../shell/refusal.ts';
import { watch } from '../shell/watch.ts';
import { rejoin } from '../shell/words.ts';
import { crictl } from './crictl.ts';
import { machinesOf, type Host } from './host.ts';
import { dmesg, journalctl } from './journalctl.ts';
import { free, ps, top, uptime } from './procps.ts';
import { cgls, systemctl } from './systemd.ts';

const UNSIMULATED = '-4 -6 -A -C -D -F -f -i -J -L -l -N -n -o -p -R -v -X -Y';

export const NODE_PROGRAMS: Record<string, Program<Host>> = {
  ...{ top, ps, uptime, free, dmesg, journalctl, systemctl, crictl },
  'systemd-cgls': cgls,
};

const programs = Object.keys(NODE_PROGRAMS).join(', ');

const SHELL: Shell<Host> = {
  programs: { ...NODE_PROGRAMS, watch: (words, host) => watch(words, SHELL, host) },
  hintFor: () => t(`A machine has ${programs}.`),
};

export function ssh(words: string[], session: Session): Output {
  const start = words.findIndex((word) => !word.startsWith('-'));
  if (start < 0) throw new Refusal('usage: ssh destination command', t('Try ssh node-0 top'));
  parseOptions('ssh', words.slice(0, start), { tty: 'tT', quiet: 'q' }, UNSIMULATED);
  const name = words[start].replace(/^.*@/, '');
  const command = words.slice(words[start + 1] === '--' ? start + 2 : start + 1);
  const machine = machinesOf(session.cluster).find((each) =>
    [each.name, each.address].includes(name),
  );
  if (!machine) {
    const message = `ssh: Could not resolve hostname ${name}: Name or service not known`;
    const advice = `${nodeRange(session.cluster)} ${t('The API server is on control-plane.')}`;
    throw new Refusal(message, advice);
  }
  const { node } = machine;
  if (node && !isUp(node)) {
    const failure = node.condition === 'dead' ? 'No route to host' : 'Connection refused';
    throw new Refusal(`ssh: connect to host ${name} port 22: ${failure}`);
  }
  if (command.length === 0) {
    throw new Refusal(t('ssh: there is no login shell here.'), t(`Add a command: ssh ${name} top`));
  }
  return runPipeline(rejoin(command), SHELL, { ...machine, ...session });
}
