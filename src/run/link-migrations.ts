// How a link of an older format is brought up to date. docs/links.md says when one needs a step.
import type { Description } from '../scenarios/scenario.ts';
import { findNamed } from './parse-change.ts';
import type { RunSpec } from './run-spec.ts';

/** The step from one format to the next. */
export interface Migration {
  /** By scenario, the defaults that the step changed, as they were before it. */
  formerDefaults: Record<string, Pick<RunSpec, 'seed' | 'until' | 'set'>>;
}

/** The first leads from format 1 to format 2. Adding one raises the format of new links. */
export const MIGRATIONS: Migration[] = [];

/** The run that `spec` meant in that format, with current names and that format's defaults filled in. */
export function migrate(
  spec: RunSpec,
  format: number,
  description: Description,
  migrations = MIGRATIONS,
): RunSpec {
  const renamed = (set: RunSpec['set'] = {}): RunSpec['set'] =>
    Object.fromEntries(
      Object.entries(set).map(([name, value]) => [
        findNamed(name, description.parameters)?.name ?? name,
        value,
      ]),
    );
  return migrations.slice(format - 1).reduce(
    (sofar: RunSpec, { formerDefaults }) => {
      const former = formerDefaults[description.name] ?? {};
      return {
        seed: sofar.seed ?? former.seed,
        until: sofar.until ?? former.until,
        set: { ...renamed(former.set), ...sofar.set },
        at: sofar.at,
      };
    },
    { ...spec, set: renamed(spec.set) },
  );
}
