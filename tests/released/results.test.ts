// Released links, every figure's among them, give the results on record. Those in results/ change only
// with a scenario's modelVersion, and their diff then shows what moved.
import { group } from 'd3';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withRunner } from '../../src/course/runner/runner.ts';
import { decodeLink, resolveLink } from '../../src/run/link.ts';
import { twinRun } from '../../src/run/twin.ts';
import { loadModel } from '../support/bundled.ts';
import links from './links-format-1.json';
import { outlineOf } from './outline.ts';

const RECORD = 'RECORD_RESULTS=1 npx vitest run tests/released/results';

async function outlinesOf(pinned, description) {
  const runs = pinned.flatMap(({ name, link, everyMs }) => {
    const { run, twin } = resolveLink(decodeLink(link), description);
    const other = twin && { name: `${name}, twin`, run: twinRun(run, twin, description), everyMs };
    return [{ name, run, everyMs }, ...(other ? [other] : [])];
  });
  const outlines = await withRunner(({ play }) =>
    Promise.all(
      runs.map(async ({ name, run, everyMs }) => [name, outlineOf(await play(run, everyMs))]),
    ),
  );
  return Object.fromEntries(outlines);
}

test.each([...group(links, ({ link }) => decodeLink(link).scenario)])(
  'the runs of %s give the results on record',
  { tags: ['slow'] },
  async (scenario, pinned) => {
    const { description } = await loadModel(scenario);
    const { modelVersion } = description;
    const runs = await outlinesOf(pinned, description);
    const file = `tests/released/results/${scenario}.json`;
    let record = JSON.parse(readFileSync(file, 'utf8'));

    if (process.env.RECORD_RESULTS) {
      // Within one version it only adds runs, so that it cannot hide a change.
      const kept = modelVersion > record.modelVersion ? {} : record.runs;
      record = { modelVersion, runs: { ...runs, ...kept } };
      writeFileSync(file, `${JSON.stringify(record, null, 2)}\n`);
    }
    expect(record.modelVersion, `The model has a new version. Run: ${RECORD}`).toBe(modelVersion);
    expect(Object.keys(record.runs), `A link has no result. Run: ${RECORD}`).toEqual(
      Object.keys(runs),
    );
    // New metrics, summaries and kinds of log entry are no change.
    expect(
      runs,
      `The same run gives another result. If it must, raise the modelVersion of ${scenario} and run: ${RECORD}`,
    ).toMatchObject(record.runs);
  },
);
