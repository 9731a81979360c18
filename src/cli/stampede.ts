#!/usr/bin/env node
import { InputError } from '../base/errors.ts';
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
  if (!(error instanceof InputError)) throw error;
  warn(`stampede: ${error.message}`);
  process.exitCode = 2;
}
