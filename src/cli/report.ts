import { max, mean, min, range } from 'd3';
import { formatClock, labelDuration } from '../base/units.ts';
import { formatValue } from '../base/parameters.ts';
import { formatReading } from '../base/reading.ts';
import type { Result } from '../run/playback.ts';
import type { Description } from '../scenarios/scenario.ts';
import { sections, table } from './text.ts';

const SPARKLINE_WIDTH = 45;
const SPARKS = '▁▂▃▄▅▆▇█';
const LOG_LINES_SHOWN = 8;

/** What `stampede run --json` prints. */
export interface RunReport extends Pick<Result, 'summary' | 'series' | 'log'> {
  scenario: string;
  seed: string;
  params: Record<string, string>;
  link: string;
  digest: string;
  counts?: Record<string, number>;
}

export function readableReport(report: RunReport, description: Description, runs?: number): string {
  const { scenario, seed, params, summary, series, log, counts } = report;
  const length = labelDuration(series.timeMs.at(-1) ?? 0);
  const opening = `${scenario}, seed ${seed}, ${length}${runs ? `, the mean of ${runs} runs` : ''}`;
  const changed = Object.values(description.parameters)
    .filter(
      (parameter) => params[parameter.name] !== formatValue(parameter, parameter.defaultValue),
    )
    .map(({ name, kind }) => [name, kind === 'code' ? 'in code' : params[name]]);
  const shownLog = log.slice(-LOG_LINES_SHOWN);

  return sections(opening, {
    Set: table(changed),
    Summary: table(
      Object.entries(description.summaries).map(([name, { label, unit }]) => [
        label,
        formatReading(summary[name], unit),
        runs && counts?.[name] !== runs ? `(in ${counts?.[name]} of ${runs} runs)` : '',
      ]),
    ),
    Series: table([
      ['', 'least', 'mean', 'most'],
      ...Object.entries(description.metrics).map(([name, { label, unit }]) => [
        label,
        ...[min(series[name]), mean(series[name]), max(series[name])].map((value) =>
          formatReading(value ?? null, unit),
        ),
        sparkline(series[name]),
      ]),
    ]),
    [`Log, the last ${shownLog.length} of ${log.length} entries`]: table(
      shownLog.map(({ timeMs, text }) => [formatClock(timeMs), text]),
    ),
    'Open it on the site': `  ${report.link}`,
    Digest: `  ${report.digest}`,
  });
}

/** Each character shows the peak of its stretch. */
function sparkline(values: number[]): string {
  const top = max(values) || 1;
  const stride = Math.ceil(values.length / SPARKLINE_WIDTH);
  return range(0, values.length, stride)
    .map((first) => max(values.slice(first, first + stride)) ?? 0)
    .map((peak) => SPARKS[Math.round((Math.max(0, peak) / top) * (SPARKS.length - 1))])
    .join('');
}
