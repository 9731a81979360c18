// For the tests. The build has its settings in src/course/build/.
import { defineConfig } from 'vitest/config';
import type { TestSequencer, TestSpecification } from 'vitest/node';
import { readTestedCourse } from './scripts/tested-course.ts';
import { viteConfigOf } from './src/course/build/vite-config.ts';
import { sourceOf } from './src/course/edition.ts';

/** One of these that began last would leave the other cores idle. */
const LONG_TESTS = /(lessons|authoring.(build|guide)|game)\.test\.ts$/;

class LongestFirst implements TestSequencer {
  shard = (files: TestSpecification[]): TestSpecification[] => files;
  sort = (files: TestSpecification[]): TestSpecification[] =>
    files.toSorted(
      (a, b) => Number(LONG_TESTS.test(b.moduleId)) - Number(LONG_TESTS.test(a.moduleId)),
    );
}

export default defineConfig({
  ...viteConfigOf(sourceOf(await readTestedCourse())),
  test: {
    include: ['{src,lessons,scripts,tests}/**/*.test.ts'],
    setupFiles: ['tests/support/seeded.ts'],
    tags: [
      {
        name: 'slow',
        description: 'Needs the build or takes seconds, so test:quick leaves it out.',
      },
      {
        name: 'thorough',
        description: 'A wide sweep or a long run, which npm test leaves to test:thorough.',
      },
    ],
    sequence: { sequencer: LongestFirst },
    // Files share a process, and so the models that it has loaded and optimised.
    isolate: false,
    // The default leaves a core idle, which on two is half the machine.
    maxWorkers: '100%',
    // Simulations take seconds on a slow machine; speed is the benchmarks' business.
    testTimeout: 600_000,
    hookTimeout: 120_000,
  },
});
