import type { Description } from '../../scenarios/scenario.ts';
import type { Run } from '../run.ts';

/** Await it before playing runs that may have code, and again after one has failed. */
export async function loadPolicies({ parameters }: Description, runs: Run[]): Promise<void> {
  const hasCode = ({ params }: Run): boolean =>
    Object.keys(params).some((name) => parameters[name].kind === 'code');
  if (runs.some(hasCode)) await (await import('./interpreter.ts')).startInterpreter();
}
