// One priority level of API Priority and Fairness, after k8s.io/apiserver's
// filters/priority-and-fairness.go. Leases and status writes share the level `node-high`.
// `../lists` adds the other levels, memory and more servers.
import { min, range, sum } from 'd3';
import { asPort, definePart } from '../../engine/part.ts';
import { Signal } from '../../engine/signal.ts';
import { Cpu } from '../cpu/cpu.ts';
import type { Request } from '../requests/request.ts';
import { createThreadServer } from '../requests/thread-server.ts';
import { apiServerDeclaration } from './api-server.declaration.ts';
import { API_SERVER, API_SERVER_CAPACITY } from './api-server.port.ts';
import { createRetryAfter } from './retry-after.ts';

const SHARE_OF_TIMEOUT_IN_QUEUE = 1 / 4;

const part = definePart(apiServerDeclaration, (context) => {
  const { settings } = context;
  const several = context.find(API_SERVER_CAPACITY);
  /** Each has a machine to itself. */
  const servers = range(several ?? 1);
  const state = context.state(() => ({
    standingLeasesPerSecond: 0,
    count: 1,
    isInOutage: false,
    isRunning: servers.map(() => !several),
    /** Those that listen, and since when. */
    up: several ? [] : [0],
    upSinceMs: servers.map(() => -Infinity),
    busyShare: servers.map(() => 0),
  }));
  // No gauge: at an instant it only counts the busy cores, so it is read as a mean, as CPU always is.
  const cpuPercent = context.unchartedGauge('apiCpuPercent');
  context.integral('apiCpuPercent', () => cpuPercent.integral());
  const queued = context.gauge('queuedRequests');
  const rejections = context.counter('rejectionsPerSecond');
  const cpu = new Cpu(context.within('cpu'), servers.length, settings.cores, (index, share) => {
    state.busyShare[index] = share;
    cpuPercent.set((100 * sum(state.busyShare)) / state.count);
  });
  const threads = cpu.root.addThreads();
  const otherWork = cpu.root.addDemand();
  const nextRetryAfterMs = createRetryAfter(context.within('retry-after'));
  const [cameUp, wentDown] = [new Signal<[server: number]>(), new Signal<[server: number]>()];

  const isUp = (index: number): boolean => state.up.includes(index);

  function costMs(kind: string): number {
    if (kind === 'status-write') return settings.statusWriteCost;
    return kind === 'lease-write' ? settings.leaseWriteCost : settings.readCost;
  }

  const server = createThreadServer(context, {
    name: 'api',
    count: servers.length,
    threads,
    isListening: isUp,
    concurrency: () => settings.seats,
    queueLength: () => settings.queueLength,
    waitsForShareOfTimeout: SHARE_OF_TIMEOUT_IN_QUEUE,
    costMs,
    rejected() {
      rejections.add();
      return nextRetryAfterMs();
    },
    changed() {
      const waiting = sum(servers, (index) => server.waiting(index));
      if (waiting !== queued.value) queued.set(waiting);
    },
  });

  function applySettings(): void {
    const leaseCores = (state.standingLeasesPerSecond * settings.leaseWriteCost) / 1000;
    for (const index of servers) {
      cpu.setCores(index, settings.cores);
      otherWork.set(index, isUp(index) ? (settings.idleLoad + leaseCores) / state.up.length : 0);
      server.serveWaiting(index);
    }
  }

  function findWhichAreUp(): void {
    const before = state.up;
    state.up = servers.filter((index) => state.isRunning[index] && !state.isInOutage);
    const lost = before.filter((index) => !isUp(index));
    const back = state.up.filter((index) => !before.includes(index));
    lost.forEach(server.stop);
    for (const index of back) state.upSinceMs[index] = context.nowMs || -Infinity;
    applySettings();
    for (const index of lost) wentDown.emit(index);
    for (const index of back) cameUp.emit(index);
  }

  const comeBack = context.timers('come-back', 1, () => {
    state.isInOutage = false;
    findWhichAreUp();
    context.log('api-up', 'The API server is back.');
  });

  function goDown(durationMs: number): void {
    comeBack.at(Math.max(context.nowMs + durationMs, state.isInOutage ? comeBack.dueMs() : 0));
    state.isInOutage = true;
    findWhichAreUp();
  }

  context.onAction('outage', (_, durationMs) => goDown(durationMs as number));
  context.onStart(applySettings);
  context.onChange({ after: applySettings });
  context.summary('rejections', () => rejections.total);
  context.summary('meanApiCpuPercent', () =>
    context.nowMs > 0 ? cpuPercent.integral() / context.nowMs : null,
  );

  return {
    name: server.name,
    receive(request: Request): void {
      request.to = state.up[request.from % state.up.length] ?? 0;
      server.receive(request);
    },
    abandon: server.abandon,
    ...{ cpu, threads, isUp, cameUp, wentDown },
    upServers: (): readonly number[] => state.up,
    setCount: (count: number): void => void (state.count = count),
    /** A process that ends takes all its threads with it. */
    setRunning(index: number, isRunning: boolean): void {
      state.isRunning[index] = isRunning;
      if (!isRunning) threads.clear(index);
      findWhichAreUp();
    },
    countRejection: (): void => rejections.add(),
    setStandingLeases(perSecond: number): void {
      state.standingLeasesPerSecond = perSecond;
      applySettings();
    },
    costMs,
    /** Infinity while none is up. */
    upSinceMs: (): number => min(state.up, (index) => state.upSinceMs[index]) ?? Infinity,
    totals: () => ({ cpuPercentMs: cpuPercent.integral(), rejections: rejections.total }),
    inHand: (mostWaiting: number, index = 0) => server.inHand(index, mostWaiting),
    cores: (): number => settings.cores,
    view: () => ({
      seats: settings.seats,
      seatsInUse: server.serving(0),
      queued: server.waiting(0),
      queueLength: settings.queueLength,
    }),
  };
});

export const apiServer = asPort(API_SERVER, part);
