// The status loop, after tryUpdateNodeStatus in pkg/kubelet/kubelet_node_status.go.
import { definePart } from '../../engine/part.ts';
import { openPolicy } from '../../engine/policy.ts';
import { Signal } from '../../engine/signal.ts';
import { openApiChannel, SUCCEEDED } from '../control-plane/api-channel.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { meanJitter } from './jitter.ts';
import { kubelets } from './kubelets.ts';
import { leases } from './lease.ts';
import { heartbeatStarts } from './running-start.ts';
import { statusDeclaration } from './status.declaration.ts';
import { createTicker } from './ticker.ts';

const ATTEMPTS_PER_TICK = 5;
/** Like Go's zero time, it is longer ago than any period. */
const NEVER = -Infinity;

export interface Report {
  node: number;
  reason: 'change' | 'start-up' | 'routine';
  /** Infinity for a kubelet's first report. */
  sinceLastMs: number;
  /** How far the next report has been moved. */
  offsetMs: number;
}

export const statusLoop = definePart(statusDeclaration, (context) => {
  const { settings } = context;
  const nodes = context.use(nodeTable).capacity;
  // Built first, because a new kubelet asks for its lease before it reports.
  context.find(leases);
  const api = openApiChannel(context, 'status');
  const { started, stopped, reportedBeforeMs } = heartbeatStarts(context);
  const reported = new Signal<[report: Report]>();
  const state = context.state(() => ({
    running: new Uint8Array(nodes),
    lastReportMs: new Float64Array(nodes),
    /** The same, but that a restart does not forget it. */
    writtenMs: new Float64Array(nodes).fill(NEVER),
    offsetMs: new Float64Array(nodes),
    // A count, so that a change made while a write is in flight stays unreported.
    unreportedChanges: new Uint32Array(nodes),
    changesInFlight: new Uint32Array(nodes),
    failedAttempts: new Uint8Array(nodes),
    routine: { count: 0, totalMs: 0, longestMs: 0 },
  }));
  const ruleOf = context.settingByNode('rule');
  const offsets = context.random('offset', nodes);
  const policy = openPolicy<number>(context, {
    name: 'schedule',
    source: settings.code,
    returns: 'duration',
    draws: offsets,
  });
  const ticker = createTicker(context.within('ticker'), nodes, settings, tick);
  const writes = context.counter('statusWritesPerSecond');
  const unreported = context.gauge('unreportedKubelets');

  const hasChanged = (node: number): boolean => state.unreportedChanges[node] > 0;
  const hasReported = (node: number): boolean => state.lastReportMs[node] !== NEVER;

  function reportDueMs(node: number): number {
    if (hasChanged(node)) return 0;
    // The regression: "never reported" was read as "not due".
    if (!hasReported(node)) return ruleOf(node) === 'v1.32.0' ? Infinity : 0;
    return state.lastReportMs[node] + settings.reportPeriod + state.offsetMs[node];
  }

  function drawOffsetMs(node: number): number {
    const isRoutine = hasReported(node) && !hasChanged(node);
    if (isRoutine || ruleOf(node) === 'fixed') return 0;
    return offsets.between(-0.5, 0.5, node) * settings.reportPeriod;
  }

  function tick(node: number): void {
    state.failedAttempts[node] = 0;
    writeIfDue(node);
  }

  function writeIfDue(node: number): void {
    if (context.nowMs < reportDueMs(node)) return sleep(node);
    // A policy's wait stands until the write has succeeded.
    if (!policy) state.offsetMs[node] = drawOffsetMs(node);
    state.changesInFlight[node] = state.unreportedChanges[node];
    api.call(node, 'status-write', written.for(node));
  }

  const written = context.event((node, outcome) => {
    if (outcome !== SUCCEEDED) return tryAgain(node);
    if (policy) {
      const periodMs = settings.reportPeriod;
      state.offsetMs[node] = policy({ periodMs, first: !hasReported(node) }, node) - periodMs;
    }
    const report = describeReport(node);
    writes.add();
    if (!hasReported(node)) unreported.add(-1);
    if (report.reason === 'routine') {
      state.routine.count += 1;
      state.routine.totalMs += report.sinceLastMs;
      state.routine.longestMs = Math.max(state.routine.longestMs, report.sinceLastMs);
    }
    state.unreportedChanges[node] -= state.changesInFlight[node];
    state.lastReportMs[node] = state.writtenMs[node] = context.nowMs;
    sleep(node);
    reported.emit(report);
  });

  // Only a tick's first attempt trusts the cached Node. The others read it first, with no pause.
  function tryAgain(node: number): void {
    state.failedAttempts[node] += 1;
    if (state.failedAttempts[node] >= ATTEMPTS_PER_TICK) return sleep(node);
    api.call(node, 'read', read.for(node));
  }

  const read = context.event((node, outcome) =>
    outcome === SUCCEEDED ? writeIfDue(node) : tryAgain(node),
  );

  function sleep(node: number): void {
    ticker.sleep(node, settings.skipQuietTicks ? reportDueMs(node) : 0);
  }

  function describeReport(node: number): Report {
    const unchangedReason = hasReported(node) ? 'routine' : 'start-up';
    return {
      node,
      reason: state.changesInFlight[node] > 0 ? 'change' : unchangedReason,
      sinceLastMs: context.nowMs - state.lastReportMs[node],
      offsetMs: state.offsetMs[node],
    };
  }

  function change(node: number): void {
    state.unreportedChanges[node] += 1;
    ticker.stopSkipping(node);
  }

  /** From a tick to the first one that comes `waitMs` or more later, on average. */
  function wholeTicksMs(waitMs: number): number {
    const meanTickMs = meanJitter(settings.tick, settings.tickJitter);
    return Math.max(1, Math.ceil(waitMs / meanTickMs)) * meanTickMs;
  }

  context.onAction('change', (targets) => targets.forEach(change));
  context.onChange({ before: () => state.running.forEach((_, node) => ticker.stopSkipping(node)) });
  context.summary('statusWrites', () => writes.total);
  context.summary('unreportedAtEnd', () => unreported.value);
  context.summary('longestGapMs', () =>
    state.lastReportMs.reduce(
      (longest, atMs, node) =>
        state.running[node] && atMs !== NEVER ? Math.max(longest, context.nowMs - atMs) : longest,
      state.routine.longestMs,
    ),
  );
  context.summary('reportPeriodMs', () =>
    state.routine.count > 0 ? state.routine.totalMs / state.routine.count : null,
  );

  context.use(kubelets).conditionChanged.on(change);
  started.on((node, how, lastReportMs) => {
    // A new node has news to tell: it has become Ready.
    if (how === 'joined') change(node);
    start(node, lastReportMs);
  });
  stopped.on(stop);

  function start(node: number, lastReportMs = NEVER): void {
    state.running[node] = 1;
    state.lastReportMs[node] = lastReportMs;
    state.offsetMs[node] = 0;
    if (!hasReported(node)) unreported.add(1);
    tick(node);
  }

  function stop(node: number): void {
    state.running[node] = 0;
    if (!hasReported(node)) unreported.add(-1);
    ticker.stop(node);
    api.cancel(node);
  }

  return {
    settings,
    start,
    stop,
    change,
    reported,
    /** -Infinity before the first report. */
    reportedMs: (node: number): number =>
      Math.max(state.writtenMs[node], reportedBeforeMs?.(node) ?? NEVER),
    wholeTicksMs,
    wakesAtMs: ticker.wakesAtMs,
    isWriting: (node: number): boolean =>
      state.running[node] === 1 && ticker.wakesAtMs(node) === Infinity,
    willNeverReport: (node: number): boolean =>
      state.running[node] === 1 && reportDueMs(node) === Infinity,
    offsetMs: (node: number): number => state.offsetMs[node],
  };
});
