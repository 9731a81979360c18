import { messageOf } from '../../base/errors.ts';

export interface Problem {
  /** Within the lesson's folder. */
  file: string;
  /** The place in that file, the cause, and what to do. */
  text: string;
  /** A warning does not fail the check. */
  isWarning?: boolean;
}

export function insist(holds: unknown, problem: string): asserts holds {
  if (!holds) throw new Error(problem);
}

/** Whatever `check` throws becomes a problem at that place. */
export async function attempt(
  file: string,
  place: string,
  check: () => Promise<unknown> | void,
): Promise<Problem[]> {
  try {
    await check();
    return [];
  } catch (error) {
    return [{ file, text: `${place}: ${messageOf(error)}` }];
  }
}

/** Runs them side by side, and keeps their order. */
export async function gather(checks: (Problem[] | Promise<Problem[]>)[]): Promise<Problem[]> {
  return (await Promise.all(checks)).flat();
}

export function lineAt(text: string, index: number): number {
  return text.slice(0, index).split('\n').length;
}
