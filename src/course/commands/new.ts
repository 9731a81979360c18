import { existsSync, readdirSync } from 'node:fs';
import { runnerImport } from 'vite';
import { InputError, quote, unknownName } from '../../base/errors.ts';
import { formatDuration } from '../../base/units.ts';
import { readArguments } from '../../cli/arguments.ts';
import { inPackage } from '../../cli/paths.ts';
import { copyTemplate, titleOf } from '../../cli/templates.ts';
import { describe, type Scenario } from '../../scenarios/scenario.ts';

const SLUG = /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/;
const MAX_SLUG_LENGTH = 40;
const WRITTEN_STARTS = ['scenario', 'system', 'part'];
const OTHER_STARTS = `
With --start, a lesson begins from something else:
  --start system       services that call each other, declared as data
  --start part         a rule of your own, in code
  --start retry-storm  that scenario of ours, or any other that "stampede list" shows`;

const scenarioFileOf = (name: string): string =>
  inPackage('src/scenarios', name, 'model/scenario.ts');

const asSource = (value: string | string[]): string =>
  Array.isArray(value)
    ? `[${value.map(asSource).join(', ')}]`
    : `'${value.replace(/['\\]/g, '\\$&')}'`;

/** A figure of that scenario as the sandbox opens it, with its first few controls. */
async function valuesFor(name: string): Promise<Record<string, string>> {
  const { module } = await runnerImport<{ default: Scenario }>(scenarioFileOf(name));
  const { title, summary, sandbox, untilMs, parameters, actions } = describe(name, module.default);
  const shortOnes = (table: object): string[] =>
    Object.keys(table).filter((each) => !each.includes('.'));
  return {
    SCENARIO: asSource(name),
    FIGURE_TITLE: asSource(title),
    CAPTION: asSource(summary),
    UNTIL: asSource(sandbox.until ?? formatDuration(untilMs)),
    SPEED: String(sandbox.speed),
    CONTROLS: asSource(shortOnes(parameters).slice(0, 2)),
    ACTIONS: asSource(shortOnes(actions).slice(0, 2)),
    CHARTS: asSource(sandbox.charts.slice(0, 2)),
  };
}

export default async function newLesson(args: string[]): Promise<void> {
  const { flags, subject: slug } = readArguments(args, { start: { type: 'string' } }, 'a lesson');
  const { start = 'scenario' } = flags;
  const scenarios = readdirSync(inPackage('src/scenarios')).filter((name) =>
    existsSync(scenarioFileOf(name)),
  );
  const isWritten = WRITTEN_STARTS.includes(start);
  if (!isWritten && !scenarios.includes(start))
    throw unknownName('starting point', start, [...WRITTEN_STARTS, ...scenarios]);
  if (!SLUG.test(slug) || slug.length > MAX_SLUG_LENGTH) {
    throw new InputError(
      `${quote(slug)} cannot be a lesson's name. Use up to ${MAX_SLUG_LENGTH} lower-case letters, ` +
        'digits and hyphens, starting with a letter: slow-rollout.',
    );
  }
  const folder = `lessons/${slug}`;
  if (existsSync(folder)) throw new InputError(`${folder} already exists. Choose another name.`);
  if (['system', 'part'].includes(start) && scenarios.includes(slug))
    throw new InputError(
      `Its scenario would be called ${slug}, as one of ours is. Choose another name.`,
    );

  const files = await copyTemplate(`lessons/${isWritten ? start : 'any-scenario'}`, folder, {
    TITLE: titleOf(slug),
    ...(isWritten ? { SCENARIO: asSource(slug) } : await valuesFor(start)),
  });
  console.log(`Wrote ${folder}/: ${files.join(', ')}.
See it with "npm start", at ${folder}/. Check it with "npm run check-lesson -- ${slug}".`);
  if (!flags.start) console.log(OTHER_STARTS);
}
