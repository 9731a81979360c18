// Single requests, each at the place that its own times give it.
import { easeSinInOut, interpolateObject, sort } from 'd3';
import { t } from '../../base/messages.ts';
import { formatReading } from '../../base/reading.ts';
import type { Call } from '../../cluster/requests/calls.ts';
import { centreOf, progress, type Heading, type Point } from '../../draw/geometry.ts';
import { actor } from '../../draw/marks/actor.ts';
import { fuse } from '../../draw/marks/fuse.ts';
import type { Marks } from '../../draw/marks/mark.ts';
import type { RetryScene } from './scene.ts';

// The model's network takes no time. These are how long a mark takes to show a move that it has made.
const ENTERING_SHARE = 0.3;
const LEAVING_SHARE = 0.5;
const FUSES_FROM_ZOOM = 1.8;
const GOLDEN_RATIO = 0.618034;

const easedBetween = (from: Point, to: Point, share: number): Point =>
  interpolateObject(from, { x: to.x, y: to.y })(easeSinInOut(share));
const radiusOf = ({ layout, isSmall }: RetryScene): number =>
  isSmall
    ? Math.min(layout.placeRadius, layout.height * 0.035)
    : Math.min(layout.lane.height, layout.lane.width) * 0.045;

function placeInLane(
  { layout, isSmall, frame, rates }: RetryScene,
  call: Call,
  timeMs: number,
): Heading {
  const { lane, routes } = layout;
  const age = progress(timeMs, call.fromMs, call.untilMs);
  const entering = isSmall ? ENTERING_SHARE : 0;
  const way = call.failures > 0 ? routes.retry : routes.in;
  if (age < entering) return way.at(age / entering);
  const spread = isSmall
    ? 0.8
    : Math.min(0.8, ((rates.firstTries + rates.retries) / frame.capacity) * 0.35);
  // Each keeps to a track of its own, so that those of one age do not hide each other.
  const track =
    lane.y +
    lane.height *
      (0.5 + spread * ((((call.serial / frame.callsPerMark) * GOLDEN_RATIO) % 1) - 0.5));
  const along = (age - entering) / (1 - entering);
  const { y } = easedBetween(way.at(1), { x: 0, y: track }, isSmall ? Math.min(1, 5 * along) : 1);
  return { x: lane.x + lane.width * along, y };
}

function describe({ serial, failures, isAsleep, untilMs }: Call, timeMs: number): string {
  const values = {
    serial,
    attempt: failures + 1,
    left: formatReading(Math.max(0, untilMs - timeMs), 'ms'),
  };
  return isAsleep
    ? t('Call {serial} is backing off, and makes try {attempt} in {left}.', values)
    : t('Call {serial} is on try {attempt}, and times out in {left}.', values);
}

/** Those whose callers are still waiting or backing off. At full size they are a sample. */
export function calls(scene: RetryScene): Marks {
  const { frame, layout, timeMs, zoom, isSmall } = scene;
  const { serving } = frame;
  const radius = radiusOf(scene);
  return sort(frame.calls, ({ serial }) => serial).map((call) => {
    const { serial, fromMs, untilMs, isAsleep } = call;
    let at = isAsleep
      ? layout.routes.retry.at(progress(timeMs, fromMs, untilMs))
      : placeInLane(scene, call, timeMs);
    if (isSmall && !isAsleep && serving?.call?.serial === serial) {
      const waitedAt = placeInLane(scene, call, serving.startedMs!);
      at = easedBetween(waitedAt, centreOf(layout.server), Math.min(1, serving.progress / 0.9));
    }
    const kind = call.failures > 0 ? 'retry' : 'request';
    return [
      actor(at, {
        kind,
        radius,
        name: t('call {serial}', { serial }),
        says: () => describe(call, timeMs),
      }),
      (isSmall || zoom > FUSES_FROM_ZOOM) &&
        fuse(at, { radius: radius * 1.7, fromMs, untilMs, color: isAsleep ? 'edge' : kind }),
    ];
  });
}

/** Those of a small system that have just timed out, and are on their way to the backlog: the latest first. */
export function justAbandoned({ frame, timeMs, isSmall }: RetryScene): number[] {
  if (!isSmall) return [];
  const shares = (frame.journeys ?? [])
    .filter(({ outcome, startedMs }) => outcome === 'timeout' && startedMs === undefined)
    .map(({ endedMs }) => (timeMs - endedMs!) / (frame.timeoutMs * ENTERING_SHARE));
  const waiting = frame.queue.abandoned + (frame.held?.abandoned ?? 0);
  return sort(shares.filter((share) => share < 1)).slice(0, waiting);
}

/** In a small system, what becomes of each request: the backlog, the bin or an answer. */
export function fates(scene: RetryScene): Marks {
  const { frame, layout, timeMs, isSmall } = scene;
  if (!isSmall) return [];
  const { routes, places } = layout;
  const hollow = {
    kind: 'request',
    color: 'trouble',
    isHollow: true,
    radius: layout.placeRadius,
  } as const;
  const last = frame.queue.abandoned + (frame.held?.abandoned ?? 0) - 1;
  const { isWanted = true, progress: done = 0 } = frame.serving ?? {};
  const server = centreOf(layout.server);
  const answers = (frame.journeys ?? [])
    .filter(({ outcome }) => outcome === 'ok')
    .map(({ endedMs }) => (timeMs - endedMs!) / (frame.timeoutMs * LEAVING_SHARE));
  return [
    justAbandoned(scene).map((share, index) =>
      actor(easedBetween(routes.lane.at(1), places[last - index] ?? places.at(-1), share), hollow),
    ),
    !isWanted &&
      actor(
        done < 0.5 ? easedBetween(places[0], server, 2 * done) : routes.waste.at(2 * done - 1),
        hollow,
      ),
    answers.map(
      (share) =>
        share < 1 && actor(routes.answer.at(share), { kind: 'answer', radius: radiusOf(scene) }),
    ),
  ];
}
