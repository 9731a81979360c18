// QuickJS cannot interrupt one of its own built-in functions, such as a search of a long text. Node can.
import { createContext, Script } from 'node:vm';
import { InputError } from '../base/errors.ts';
import { loaded } from '../engine/policy.ts';

/** A slice takes a few milliseconds, so this leaves room for a machine that stalls. */
const MOST_WORK_MS = 10_000;
const WORK = new Script('work()');
const context = createContext({});

/** For anything that may call a policy: a slice of a run, or its start. */
export function withWatchdog<Done>(work: () => Done): Done {
  if (!loaded.interpreter) return work();
  context.work = work;
  try {
    return WORK.runInContext(context, { timeout: MOST_WORK_MS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new InputError(
      `The policy ${loaded.lastCalled}.js stopped the run. It was busy for too long.`,
    );
  }
}
