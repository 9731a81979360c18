// The on-call console: a command and the cluster's state in, the real tool's output out.
import { t } from '../../base/messages.ts';
import { messageOf } from '../../base/errors.ts';
import { formatCount } from '../../base/units.ts';
import type { Snapshot } from '../../cluster/monitoring/snapshot.ts';
import { HELP } from './help.ts';
import { kubectl } from './kubectl/kubectl.ts';
import { NODE_PROGRAMS, ssh } from './node/ssh.ts';
import type { Session } from './session.ts';
import type { Output } from './shell/output.ts';
import { runPipeline, type Shell } from './shell/pipeline.ts';
import { entryOf, Refusal } from './shell/refusal.ts';
import { watch } from './shell/watch.ts';

export interface Answer extends Omit<Output, 'notes'> {
  isError: boolean;
}

/** Enough for a line about every pod in a shift. Pipes see the whole output. */
const MAX_LINES_SHOWN = 1000;
const LINES_KEPT_AT_EACH_END = 20;

export const WORKSTATION: Shell<Session> = {
  programs: {
    ...{ kubectl, k: kubectl, ssh },
    watch: (words, session) => watch(words, WORKSTATION, session),
    clear: () => ({ lines: [], clearsScreen: true }),
    help: () => HELP,
  },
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

function run(command: string, session: Session): Answer {
  try {
    const { notes = [], lines, ...rest } = runPipeline(command, WORKSTATION, session);
    const isRepeat = session.earlier && rest.keepsRunning !== 'redrawing';
    return { ...rest, lines: [...(isRepeat ? [] : notes), ...abridge(lines)], isError: false };
  } catch (error) {
    const lines = error instanceof Refusal ? error.lines : [`internal error: ${messageOf(error)}`];
    return { lines, isError: true };
  }
}

/** Never throws. */
export const answer = (command: string, cluster: Snapshot): Answer => run(command, { cluster });

/** All that a command that keeps running has printed, now that the cluster has moved on from `earlier`. */
export function carryOn(
  command: string,
  printed: Answer,
  earlier: Snapshot,
  cluster: Snapshot,
): Answer {
  const next = run(command, { cluster, earlier });
  if (printed.keepsRunning === 'redrawing') return next;
  // What it printed before it failed is no error, so it is not shown as one.
  return {
    ...next,
    lines: [...printed.lines, ...next.lines].slice(-MAX_LINES_SHOWN),
    isError: false,
  };
}
