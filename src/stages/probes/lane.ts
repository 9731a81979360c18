// The last few minutes: each life of the container, its probes' results above it, and its kills.
import { scaleLinear } from 'd3';
import { t } from '../../base/messages.ts';
import { labelDuration, MINUTE_MS } from '../../base/units.ts';
import { actor } from '../../draw/marks/actor.ts';
import { block } from '../../draw/marks/block.ts';
import { callout } from '../../draw/marks/callout.ts';
import type { Marks } from '../../draw/marks/mark.ts';
import { describeProbe, outcomeOf } from './outcomes.ts';
import type { ProbesScene } from './scene.ts';

/** The lane holds this long of the reader's time, within these many minutes. */
const SPAN_WALL_MS = 20_000;
const SPAN_MINUTES = { least: 3, most: 12 };
const PX_PER_LETTER = 7;

const LOOKS = {
  starting: { color: 'pod', opacity: 0.25 },
  serving: { color: 'pod', opacity: 1 },
  hung: { color: 'node', opacity: 1 },
  stopping: { color: 'trouble', opacity: 1 },
  'back-off': { color: 'trouble', opacity: 0.25 },
} as const;

export function lane({ stage, frame, lane: box, probe, timeMs }: ProbesScene): Marks {
  const minutes = Math.max(
    SPAN_MINUTES.least,
    Math.min(SPAN_MINUTES.most, Math.round((SPAN_WALL_MS * stage.speed) / MINUTE_MS)),
  );
  const sinceMs = timeMs - minutes * MINUTE_MS;
  const x = scaleLinear([sinceMs, timeMs], [0, box.width - 8]).clamp(true);
  const band = { y: box.y + box.height * 0.4, height: box.height * 0.26 };
  const middle = band.y + band.height / 2;
  const radius = Math.max(1.5, Math.min(6, 0.42 * x(sinceMs + (probe?.periodMs ?? 0))));
  const names = {
    starting: t('starting'),
    serving: t('running'),
    hung: t('hung'),
    stopping: '',
    'back-off': t('down'),
  };
  const stretches = frame.stretches
    .map((stretch, index, all) => ({ ...stretch, untilMs: all[index + 1]?.fromMs ?? timeMs }))
    .filter(({ untilMs }) => untilMs > sinceMs);
  const isShown = (kind: string): boolean => kind !== 'readiness' || probe?.kind === kind;
  return [
    stretches.map(({ phase, fromMs, untilMs }) => {
      const [left, width] = [x(fromMs), x(untilMs) - x(fromMs)];
      const isSolid = LOOKS[phase].opacity === 1;
      return [
        block({ ...band, x: left, width }, LOOKS[phase]),
        width > PX_PER_LETTER * names[phase].length + 6 &&
          phase !== 'stopping' &&
          callout(
            { x: left + width / 2, y: middle },
            { text: names[phase], color: isSolid ? 'paper' : 'ink', isOnColor: true },
          ),
      ];
    }),
    stretches.map(
      ({ phase, fromMs }) =>
        phase === 'stopping' &&
        actor({ x: x(fromMs), y: middle }, { kind: 'trouble', radius: band.height * 0.6 }),
    ),
    frame.history
      .filter(({ kind, sentMs }) => sentMs > sinceMs && isShown(kind))
      .map((record) =>
        actor(
          { x: x(record.sentMs), y: band.y - 11 },
          {
            kind: outcomeOf(record).kind,
            radius,
            id: `${record.kind} ${record.sentMs}`,
            name: t('probe'),
            says: () => describeProbe(record),
          },
        ),
      ),
    callout(
      { x: 0, y: box.y + box.height - 8 },
      { text: t('{span} ago', { span: labelDuration(minutes * MINUTE_MS) }), side: 'right' },
    ),
    callout({ x: box.width, y: box.y + box.height - 8 }, { text: t('now'), side: 'left' }),
  ];
}
