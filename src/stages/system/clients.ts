// The callers, how it is going for them, and the gestures at the foot of the stage.
import { tickStep } from 'd3';
import { t } from '../../base/messages.ts';
import { formatReading } from '../../base/reading.ts';
import type { LinkView } from '../../cluster/assemblies/system.frame.ts';
import { centreOf } from '../../draw/geometry.ts';
import { callout, verdict } from '../../draw/marks/callout.ts';
import { fill } from '../../draw/marks/fill.ts';
import { button, handle } from '../../draw/marks/gestures.ts';
import type { Marks } from '../../draw/marks/mark.ts';
import { offerIn, readingIn, type SystemScene } from './scene.ts';

const STEPS_OF_LOAD = 40;
/** The box is full at this many times the load at the start, unless its control ends sooner. */
const FULL_LOADS = 5;
const ALARM_SHARE = 0.05;

export function client({ stage, frame, layout }: SystemScene, { name, load }: LinkView): Marks {
  if (load === undefined) return [];
  const box = layout.clients[name];
  const offer = offerIn(stage, name, 'load');
  const [min, most] = offer?.bounds ?? [0, Infinity];
  const max = Math.min(most, Math.max(load, FULL_LOADS * frame.atStart.load, min + 1));
  return [
    fill(box, {
      level: load / max,
      color: 'request',
      name,
      says: () => t('{name} make {load} new calls a second.', { name, load }),
    }),
    callout(
      { x: box.x - 4, y: box.y - (offer ? 22 : 10) },
      { text: name, side: 'right', color: 'ink' },
    ),
    offer &&
      handle(centreOf(box).x, {
        id: `${name} load`,
        text: t('Drag the load'),
        ...{ value: load, min, max, step: tickStep(min, max, STEPS_OF_LOAD) },
        span: [box.y + box.height * (1 - min / max), box.y],
        format: (value) => formatReading(value, '/s'),
        onset: (value) => stage.set(offer.text, value),
      }),
  ];
}

/** For a lone client it is the stage's verdict. Several have theirs beside them. */
function outcome(scene: SystemScene, { name, totals }: LinkView, isAlone: boolean): Marks {
  const { stage, layout } = scene;
  const [answered, failed, slowestMs] = [
    'goodputPerSecond',
    'failedCallsPerSecond',
    'slowestMs',
  ].map((metric) => readingIn(stage, name, metric));
  if (answered + failed === 0 && !(isAlone && scene.isSmall)) return [];
  const isAlarm = failed > ALARM_SHARE * (answered + failed);
  const share = answered / (answered + failed);
  const value = formatReading(Math.floor(100 * share), '%');
  const slowest = formatReading(Math.round(slowestMs), 'ms');
  if (!isAlone) {
    const { y, height } = layout.clients[name];
    const text = t('{value} answered, in up to {slowest}', { value, slowest });
    const color = isAlarm ? 'trouble' : 'ink';
    return callout({ x: 0, y: y + height + 16 }, { text, color, side: 'right' });
  }
  // A twin has its verdict above it.
  if (stage.label) return [];
  const isBrief = layout.isNarrow || answered === 0 || slowestMs === 0;
  const words = scene.isSmall
    ? { value: String(totals.failed), text: t('failed so far'), isAlarm: totals.failed > 0 }
    : {
        value,
        text: isBrief ? t('answered') : t('answered, in up to {slowest}', { slowest }),
        isAlarm,
      };
  return verdict({ x: 0, y: layout.footY }, { ...words, side: 'right' });
}

export function foot(scene: SystemScene): Marks {
  const { stage, frame, layout } = scene;
  const at = { x: layout.width, y: layout.footY };
  const [{ name, waitMs }] = frame.services;
  const clients = frame.links.filter(({ load }) => load !== undefined);
  const cut = frame.links.map((link) => offerIn(stage, link.name, 'cut')).find(Boolean);
  const rollOut = offerIn(stage, name, 'roll-out');
  const hint = frame.services.some((service) => offerIn(stage, service.name, 'kill-pods'))
    ? t('Tap a pod to kill it')
    : cut
      ? t('Tap a wire to cut it')
      : stage.offers['fail-nodes']
        ? t('Tap a node to cut its power')
        : waitMs > 0 && t('threads wait {wait}', { wait: formatReading(waitMs, 'ms') });
  return [
    clients.map((link) => outcome(scene, link, clients.length === 1)),
    rollOut
      ? button(at, { id: 'roll-out', text: t('Roll out'), onclick: () => stage.act(rollOut.text) })
      : hint !== false && callout(at, { text: hint, side: 'left' }),
  ];
}
