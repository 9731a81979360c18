/** The two ends of a parameter's range, as they are written. */
export function endsOf({ kind, options, min, max }) {
  // tests/policies.test.ts has runs with code.
  if (kind === 'code') return ['', ''];
  if (kind === 'switch') return ['false', 'true'];
  return kind === 'choice' ? [options[0], options.at(-1)] : [min, max];
}

/** Every parameter at one end or the other, as `pick` says for each. One that could clash with another keeps its default. */
export const cornerOf = ({ parameters, constraints = [] }, pick) =>
  Object.fromEntries(
    Object.values(parameters)
      .map((each, index) => [each.name, endsOf(each)[pick(index)]])
      .filter(([name]) => !constraints.some(({ names }) => names[0] === name)),
  );
