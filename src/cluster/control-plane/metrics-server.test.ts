import { expect, test } from 'vitest';
import { rig } from '../../../tests/support/rig.ts';
import { definePart } from '../../engine/part.ts';
import { Signal } from '../../engine/signal.ts';
import { WORKLOAD } from '../pods/workload.ts';
import { scrapeCpu } from './metrics-server.ts';

/** Of a container that uses one core for its first 5 s, with a scrape every 15 s. */
function sampleAt(timeMs, startedMs) {
  const scraper = definePart({ name: 'scraper', title: 'Scraper' }, (context) => {
    const workload = {
      template: { slots: 1 },
      slots: () => [0],
      pod: () => ({ node: 0, startedMs }),
      isRunning: () => true,
      cpu: { cgroup: { usedMs: () => Math.min(5000, context.nowMs - startedMs) } },
      started: new Signal(),
      deleting: new Signal(),
    };
    const start = context.event(() => workload.started.emit(0));
    context.onStart(() => start.at(startedMs));
    const use = (part) => (part === WORKLOAD ? workload : { isRunning: () => true });
    return scrapeCpu(context, { use }, () => 15_000);
  });
  const { handle, runUntil } = rig(scraper, {});
  runUntil(timeMs);
  return handle(0);
}

test('a container’s first window is from its start only if it is 10 s old at the scrape', () => {
  expect(sampleAt(16_000, 5000)).toEqual({ cores: 0.5, fromMs: 5000 });
  expect(sampleAt(16_000, 8000)).toBeUndefined();
  expect(sampleAt(31_000, 8000)).toEqual({ cores: 0, fromMs: 15_000 });
});
