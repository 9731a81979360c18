import { rm } from 'node:fs/promises';
import { buildPackage, buildSite } from '../src/course/build/build-course.ts';
import build from '../src/course/commands/build.ts';
import { FORKS_TESTED_DIST } from './dist.js';
import { isOwnCourseTested, readTestedCourse } from './tested-course.ts';

/** A fork gets two builds: its own to publish, and ours to test. */
export default async function buildForTests(): Promise<void> {
  await rm(FORKS_TESTED_DIST, { recursive: true, force: true });
  await build([]);
  if (await isOwnCourseTested()) return;
  const course = await readTestedCourse();
  await buildSite(course, `${FORKS_TESTED_DIST}/site`);
  await buildPackage(course, FORKS_TESTED_DIST);
}
