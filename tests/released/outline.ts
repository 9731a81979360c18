// A result, cut down to what can be kept in a file and still shows exactly what moved.
import { mean, range, rollup } from 'd3';
import { digest } from '../../src/engine/plain-data.ts';

const STRETCHES = 8;

/** A hash of every bucket, and then the mean of each eighth of the run to show where it moved. */
function outlineOfSeries(values) {
  if (values.every((value) => value === values[0])) return `${values.length} × ${values[0]}`;
  const edgeOf = (stretch) => Math.round((values.length * stretch) / STRETCHES);
  const means = range(STRETCHES).flatMap(
    (stretch) => mean(values.slice(edgeOf(stretch), edgeOf(stretch + 1))) ?? [],
  );
  return [digest(values).slice(0, 8), ...means.map((value) => +value.toPrecision(3))].join(' ');
}

export function outlineOf({ summary, series, log }) {
  const entries = rollup(
    log,
    ({ length }) => length,
    ({ kind }) => kind,
  );
  return {
    summary,
    log: Object.fromEntries(entries),
    series: Object.fromEntries(
      Object.entries(series).map(([name, values]) => [name, outlineOfSeries(values)]),
    ),
  };
}
