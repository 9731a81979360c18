// The on-call console: a command and the cluster's state in, the real tool's output out.
import { t } from '../../base/messages.ts';
import { messageOf } from '../../base/errors.ts';
import { formatCount } from '../../base/units.ts';
import type { Snapshot } from '../../cluster/monitoring/snapshot.ts';
import { HELP } from './help.ts';
import { kubectl } from './kubectl/kubectl.ts';
import { NODE_PROGRAMS, ssh } from './node/ssh.ts';
import { runPipeline, type Shell } from './shell/pipeline.ts';
import { entryOf, Refusal } from './shell/refusal.ts';

export interface Answer {
  lines: string[];
  isError: boolean;
}

/** Enough for a line about every pod in a shift. Pipes see the whole output. */
const MAX_LINES_SHOWN = 1000;
const LINES_KEPT_AT_EACH_END = 20;

const WORKSTATION: Shell<Snapshot> = {
  programs: { kubectl, k: kubectl, ssh, help: () => HELP },
  hintFor: (name) =>
    entryOf(NODE_PROGRAMS, name)
      ? t(`That runs on a node: ssh node-0 ${name}`)
      : t('Type help for the commands.'),
};

function abridge(lines: string[]): string[] {
  if (lines.length <= MAX_LINES_SHOWN) return lines;
  const hidden = formatCount(lines.length - 2 * LINES_KEPT_AT_EACH_END);
  return [
    ...lines.slice(0, LINES_KEPT_AT_EACH_END),
    t(`[${hidden} lines not shown: use grep, head, tail or wc -l]`),
    ...lines.slice(-LINES_KEPT_AT_EACH_END),
  ];
}

/** Never throws. */
export function answer(command: string, cluster: Snapshot): Answer {
  try {
    return { lines: abridge(runPipeline(command, WORKSTATION, cluster)), isError: false };
  } catch (error) {
    const lines = error instanceof Refusal ? error.lines : [`internal error: ${messageOf(error)}`];
    return { lines, isError: true };
  }
}
