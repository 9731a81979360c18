import fc from 'fast-check';
import { expect, test } from 'vitest';
import { specs } from '../../../tests/support/arbitrary-runs.ts';
import { heartbeats, runOf } from '../../../tests/support/runs.ts';
import { resolveFigure } from '../../authoring/figure.ts';
import { figureSpecOf, formatFigure } from './as-figure.ts';

const { description } = heartbeats;

test('a run that is copied as a figure, and pasted into figures.ts, is the same run', () => {
  const law = (spec, seed) => {
    const moment = {
      run: runOf({ ...spec, seed }),
      twin: { name: 'statusRule', value: 'jittered' },
    };
    const source = formatFigure(figureSpecOf(moment, description, 30, ['apiCpuPercent']));
    const pasted = new Function(`return {${source}}`)()['my-figure'];
    const { run, twin, speed, charts } = resolveFigure('my-figure', pasted, description);
    expect({ run, twin }).toEqual(moment);
    expect([speed, charts[0].metric]).toEqual([30, 'apiCpuPercent']);
  };
  fc.assert(fc.property(specs, fc.constantFrom('stampede', 'it’s "a" \\ `${seed}`'), law));
});
