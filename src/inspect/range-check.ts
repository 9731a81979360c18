// A value outside a scenario's range is reported, since clamping it would simulate something else.
import { t } from '../base/messages.ts';
import { InputError } from '../base/errors.ts';
import { labelDomain, labelWritten, parseValue } from '../base/parameters.ts';
import { findParameter } from '../run/run-spec.ts';
import type { Description } from '../scenarios/scenario.ts';

export type Settings = Record<string, string>;

/** A sentence for each value that the scenario does not allow. */
export function rangeErrorsOf(settings: Settings, description: Description): string[] {
  return Object.entries(settings).flatMap(([name, written]) => {
    const parameter = findParameter(name, description);
    try {
      parseValue(name, parameter, written);
      return [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const what = parameter.upstream ?? parameter.label;
      return t(
        `${what} is ${labelWritten(parameter, written)}, and the simulation takes ${labelDomain(parameter)}.`,
      );
    }
  });
}
