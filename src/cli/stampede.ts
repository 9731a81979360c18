#!/usr/bin/env node
import { main } from './main.ts';
import { clearProgress } from './progress.ts';

function warn(line: string): void {
  clearProgress();
  console.error(line);
}

process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early, which is no failure.
  if (code === 'EPIPE') return;
  warn(
    `stampede: The output could not be written: ${code === 'ENOSPC' ? 'the disk is full' : message}.`,
  );
  process.exitCode = 1;
});

try {
  const output = await main(process.argv.slice(2), warn);
  clearProgress();
  process.stdout.write(output);
} catch (error) {
  // By name, as a course's commands are loaded apart from this bundle.
  if (!(error instanceof Error) || !['InputError', 'TaskError'].includes(error.name)) throw error;
  warn(error.name === 'InputError' ? `stampede: ${error.message}` : error.message);
  process.exitCode = error.name === 'InputError' ? 2 : 1;
}
