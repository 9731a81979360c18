import { t } from '../../../base/messages.ts';
import type { Session } from '../session.ts';
import type { Output } from './output.ts';
import { parseOptions } from './options.ts';
import { runPipeline, type Shell } from './pipeline.ts';
import { Refusal } from './refusal.ts';
import { rejoin } from './words.ts';

const OPTIONS = { interval: 'n=', 'no-title': 't' };
const UNSIMULATED = '-b -c -d -e -g -p -x --beep --color --differences --errexit --chgexit --exec';

/** The screen decides how often it is redrawn, so `-n` changes nothing. */
export function watch<Target extends Session>(
  words: string[],
  shell: Shell<Target>,
  target: Target,
): Output {
  // Its own flags end where the command begins.
  const start = words.findIndex(
    (word, at) => !word.startsWith('-') && !/^(-t?n|--interval)$/.test(words[at - 1]),
  );
  if (start < 0)
    throw new Refusal('Usage: watch [options] command', t('Try watch kubectl get nodes'));
  parseOptions('watch', words.slice(0, start), OPTIONS, UNSIMULATED);
  const afresh = { ...target, earlier: undefined };
  try {
    const { lines, notes } = runPipeline(rejoin(words.slice(start)), shell, afresh);
    return { lines, notes, keepsRunning: 'redrawing' };
  } catch (error) {
    // It outlasts a command that has stopped working, but not one that never did.
    if (!(error instanceof Refusal && target.earlier)) throw error;
    return { lines: error.lines, keepsRunning: 'redrawing' };
  }
}
