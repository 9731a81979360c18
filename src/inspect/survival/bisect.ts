/** Whole numbers from `least` to `most`, to two significant figures: the model is no more precise. */
export function candidatesBetween(least: number, most: number): number[] {
  const candidates: number[] = [];
  for (let value = 1, step = 1; value < most; value += step) {
    if (value >= least) candidates.push(value);
    if (value === 100 * step) step *= 10;
  }
  return least <= most ? [...candidates, most] : [];
}

/** The first candidate that passes, by bisection. It assumes that all later ones pass too. */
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
