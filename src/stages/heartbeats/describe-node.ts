import { t } from '../../base/messages.ts';
import { labelDuration } from '../../base/units.ts';
import { Condition, type HeartbeatsFrame } from '../../cluster/assemblies/heartbeats.frame.ts';

const STATES: Record<number, string> = {
  [Condition.absent]: t('{node} has not joined yet.'),
  [Condition.asleep]: t('{node} is asleep between ticks.'),
  [Condition.writing]: t('{node} is writing its status.'),
  [Condition.rejected]: t('{node} got a 429, and is trying again.'),
  [Condition.silent]: t('{node} has restarted, and will not report until something changes.'),
  [Condition.stopped]: t('{node} is stopped, but still counts as Ready.'),
  [Condition.unknown]: t('{node} is Unknown.'),
};

export function describeNode(frame: HeartbeatsFrame, node: number, timeMs: number): string {
  const span = (durationMs: number): string =>
    labelDuration(Math.max(1, Math.round(durationMs / 1000)) * 1000);
  const sentences = [STATES[frame.condition[node]].replace('{node}', `node-${node}`)];
  if (Number.isFinite(frame.reportedMs[node])) {
    sentences.push(t('It reported {time} ago.', { time: span(timeMs - frame.reportedMs[node]) }));
  }
  if (frame.condition[node] === Condition.asleep) {
    sentences.push(
      t('Its next routine report is in about {time}.', {
        time: span(frame.nextReportMs[node] - timeMs),
      }),
    );
  }
  return sentences.join(' ');
}
