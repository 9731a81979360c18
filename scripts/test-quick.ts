// The inner loop: the unit tests that need no build and no browser.
import { runSteps } from './commands.ts';

export default function testQuick(): void {
  runSteps(['vitest run --tags-filter "!slow && !thorough"']);
}
