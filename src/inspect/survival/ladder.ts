/** Whole numbers from `least` to `most`, with two significant figures: a model knows no more. */
export function ladder(least: number, most: number): number[] {
  const rungs: number[] = [];
  for (let value = 1, step = 1; value < most; value += step) {
    if (value >= least) rungs.push(value);
    if (value === 100 * step) step *= 10;
  }
  return least <= most ? [...rungs, most] : [];
}

/** The first rung that passes, by bisection. It assumes that those above it do too. */
export function firstThat(rungs: number[], passes: (rung: number) => boolean): number | undefined {
  let [failing, passing] = [-1, rungs.length];
  while (passing - failing > 1) {
    const middle = (failing + passing) >> 1;
    if (passes(rungs[middle])) passing = middle;
    else failing = middle;
  }
  return rungs[passing];
}
