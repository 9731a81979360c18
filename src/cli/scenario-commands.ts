import type { Command } from './arguments.ts';
import { describeCommand, listCommand } from './describe.ts';
import { gradeCommand } from './grade.ts';
import { runCommand } from './run.ts';

/** Those that know the lessons. A course bundles them again, with its own. */
export const SCENARIO_COMMANDS: Record<string, Command> = {
  list: listCommand,
  describe: describeCommand,
  run: runCommand,
  grade: gradeCommand,
};
