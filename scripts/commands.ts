import { exec, execFile, spawnSync } from 'node:child_process';

/** A failure whose message says all that there is to say, so that no stack is printed. */
export class TaskError extends Error {
  override name = 'TaskError';
}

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

/** All that a program printed, however it ended. */
export function outputOf(program: string, args: string[]): Promise<string> {
  return new Promise((resolve) => {
    execFile(program, args, { maxBuffer: Infinity }, (_, stdout, stderr) =>
      resolve(stdout + stderr),
    );
  });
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
