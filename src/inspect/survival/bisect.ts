/** Whole numbers from `least` to `most`, with two significant figures: a model knows no more. */
export function candidatesBetween(least: number, most: number): number[] {
  const candidates: number[] = [];
  for (let value = 1, step = 1; value < most; value += step) {
    if (value >= least) candidates.push(value);
    if (value === 100 * step) step *= 10;
  }
  return least <= most ? [...candidates, most] : [];
}

/** The first rung that passes, by bisection. It assumes that those above it do too. */
export function firstPassing(
  candidates: number[],
  passes: (candidate: number) => boolean,
): number | undefined {
  let [failing, passing] = [-1, candidates.length];
  while (passing - failing > 1) {
    const middle = (failing + passing) >> 1;
    if (passes(candidates[middle])) passing = middle;
    else failing = middle;
  }
  return candidates[passing];
}
