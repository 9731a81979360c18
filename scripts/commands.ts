import { exec, spawnSync } from 'node:child_process';
import { TaskError } from '../src/course/task-error.ts';

/** Runs a fixed command line with its output on show, and says whether it succeeded. */
export function succeeds(commandLine: string, env: Record<string, string> = {}): boolean {
  const options = { shell: true, stdio: 'inherit', env: { ...process.env, ...env } } as const;
  return spawnSync(commandLine, options).status === 0;
}

export function failureOf(step: string): TaskError {
  return new TaskError(`Failed. The step was: ${step}`);
}

/** Runs the steps of a test script in turn, and stops at the first that fails. */
export function runSteps(steps: string[], env: Record<string, string> = {}): void {
  for (const step of steps) {
    console.log(`\n$ ${step}`);
    if (!succeeds(step, { NODE_ENV: 'test', ...env })) throw failureOf(step);
  }
}

/** As `succeeds`, for one that runs beside another: its output is held back until it has ended. */
export function succeedsQuietly(
  commandLine: string,
  env: Record<string, string> = {},
): Promise<boolean> {
  return new Promise((resolve) => {
    exec(
      commandLine,
      { env: { ...process.env, ...env }, maxBuffer: Infinity },
      (error, stdout, stderr) => {
        console.log(`\n$ ${commandLine}\n${stdout}${stderr}`.trimEnd());
        resolve(!error);
      },
    );
  });
}
