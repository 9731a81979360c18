// Plays runs on every core. A run that the build, a check or a test has played is not played again.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import Tinypool from 'tinypool';
import type { Simulator } from '../../authoring/checks/inputs.ts';
import type { MakeOpening } from '../../run/make-opening.ts';
import { keyOfRun, type Run } from '../../run/run.ts';
import type { SiteRunner } from '../../site/prerender/play.ts';
import { sourceOf, wholeSource, type Edition } from '../edition.ts';
import { inPackage } from '../../cli/paths.ts';
import { bundleModels } from './bundle-models.ts';
import { hashOf, hashOfLanguage, hashOfLesson, openCache } from './cache.ts';

export type Runner = Pick<Simulator, 'rewind'> & SiteRunner & { open: MakeOpening };

const keyOf = ({ run, ...rest }: { run: Run }): string => keyOfRun(run) + JSON.stringify(rest);

/** These hold a run's log and frames, whose words are in the edition's language. The others are numbers. */
const WORDED = ['views', 'open'];

async function poolOf(edition: Edition, cache: string): Promise<Tinypool> {
  const threads = availableParallelism();
  return new Tinypool({
    filename: await bundleModels(edition, undefined, cache),
    minThreads: threads,
    maxThreads: threads,
    // A storm of short-lived messages plays a sixth faster than with the default.
    resourceLimits: { maxYoungGenerationSizeMb: 192 },
  });
}

/** Its threads end when `work` does. With no edition, it has the whole course as it was written. */
export async function withRunner<Done>(
  work: (runner: Runner) => Promise<Done>,
  given?: Edition,
): Promise<Done> {
  const edition = given ?? (await wholeSource());
  const { course } = edition;
  const cache = openCache();
  const isAsWritten = course.lessons.every(({ language }) => language === 'en');
  const worded = edition.language === 'en' && isAsWritten ? sourceOf(course) : edition;
  const languageHash = hashOfLanguage(worded.language);
  const lessonHashes = new Map(course.lessons.map((each) => [each.slug, hashOfLesson(each)]));
  const pools = new Map<string | undefined, Promise<Tinypool>>();
  const underWay = new Map<string, Promise<unknown>>();

  async function perform(name: keyof Runner, job: object, file: string): Promise<unknown> {
    if (existsSync(file)) return deserialize(await readFile(file));
    const played = WORDED.includes(name) ? worded : sourceOf(course);
    if (!pools.has(played.language)) pools.set(played.language, poolOf(played, cache));
    const answer = await (await pools.get(played.language)!).run(job, { name });
    // Whole or not at all, as another process may be reading.
    const draft = join(cache, randomUUID());
    await writeFile(draft, serialize(answer));
    await rename(draft, file);
    return answer;
  }

  function once<Answer, Job extends { run: Run }>(name: keyof Runner, job: Job): Promise<Answer> {
    const { scenario } = job.run;
    const isBuiltIn = existsSync(inPackage('src/scenarios', scenario));
    const lessonHash = isBuiltIn ? '' : (lessonHashes.get(scenario) ?? '');
    const key = hashOf(lessonHash, WORDED.includes(name) ? languageHash : '', keyOf(job));
    const file = join(cache, `${key}.${name}`);
    if (!underWay.has(file))
      underWay.set(
        file,
        perform(name, job, file).finally(() => underWay.delete(file)),
      );
    return underWay.get(file) as Promise<Answer>;
  }

  try {
    return await work({
      play: (run, everyMs) => once('play', { run, everyMs }),
      rewind: (run, options) => once('rewind', { run, ...options }),
      views: (run, viewing) => once('views', { run, ...viewing }),
      outcome: (run) => once('outcome', { run }),
      open: (spec) => once('open', spec),
    });
  } finally {
    for (const pool of pools.values()) await pool.then((each) => each.destroy());
  }
}
