// A server with a pool of threads and a queue. A request has its CPU work, then its wait, and then its
// calls to other services one by one, all on one thread. It is our assumption throughout.
import { BYTES_PER_MB } from '../../base/units.ts';
import type { Context } from '../../engine/context.ts';
import { ln } from '../../engine/distributions.ts';
import { asPort, definePart, type AnyPart } from '../../engine/part.ts';
import { openPolicy } from '../../engine/policy.ts';
import type { Port } from '../../engine/port.ts';
import { Signal } from '../../engine/signal.ts';
import type { Cgroup } from '../cpu/cgroup.ts';
import { qosClassOf } from '../nodes/resources.ts';
import { CALLS } from '../requests/calls.ts';
import { lengthOf, peek, type RequestQueue } from '../requests/queue.ts';
import type { Request, Server } from '../requests/request.ts';
import { createThreadServer, type ThreadServer } from '../requests/thread-server.ts';
import { appServerDeclaration, MOST_THREADS } from './app-server.declaration.ts';
import { addPodCgroups } from './pod-cgroups.ts';
import { OLDER_THAN_RUN, requestedMb } from './pod.ts';
import { PROGRAM, WORKLOAD } from './workload.ts';

type ServerContext = Context<typeof appServerDeclaration>;

export interface AppServer {
  settings: ServerContext['settings'];
  server: Server;
  pool: ThreadServer;
  cgroup: Cgroup;
  /** A request's CPU work is done. */
  worked: Signal<[request: Request, thread: number]>;
  isListening(slot: number): boolean;
  /** From 0 when it starts to 1 once it is warm. */
  warmth(slot: number): number;
}

/** The `PROGRAM` of an instance that runs this server. */
export const APP_SERVER = PROGRAM as Port<AppServer>;

const isProbe = (kind: string): boolean =>
  kind === 'liveness' || kind === 'readiness' || kind === 'startup';

/** `dependencies` are the instances of the calls that each request makes. */
export function appServer(dependencies: string[] = []): AnyPart<AppServer> {
  return asPort(
    APP_SERVER,
    definePart(appServerDeclaration, (context) => build(context, dependencies)),
  );
}

function build(context: ServerContext, dependencies: string[]): AppServer {
  const { settings } = context;
  const workload = context.use(WORKLOAD);
  const downstream = dependencies.map((instance) => context.use(CALLS, instance));
  const { slots, name } = workload.template;
  const state = context.state(() => ({
    qos: qosClassOf(
      settings.cpuRequest,
      settings.cpuLimit,
      settings.memoryLimit + settings.memoryRequest > 0,
    ),
    isListening: new Uint8Array(slots),
    isDraining: new Uint8Array(slots),
    coldRequestsLeft: new Uint32Array(slots),
    waiting: new Uint32Array(slots),
    /** Counts a slot's processes, so that a wait that outlives its own is ignored. */
    process: new Uint32Array(slots),
  }));
  const { container: cgroup, resize } = addPodCgroups(context, workload, state.qos);
  const threads = cgroup.addThreads();
  const costs = context.random('cost');
  const queued = context.gauge('queuedRequests');
  const shed = context.counter('shedPerSecond');
  const worked: AppServer['worked'] = new Signal();
  const isListening = (slot: number): boolean => state.isListening[slot] === 1;
  const warmth = (slot: number): number =>
    state.coldRequestsLeft[slot] === 0
      ? 1
      : 1 - state.coldRequestsLeft[slot] / settings.coldRequests;

  function costMs(kind: string, slot: number): number {
    if (isProbe(kind)) return settings.probeCost;
    const spread = settings.costSpread === 'fixed' ? 1 : -ln(1 - costs.next());
    const cold = 1 + (settings.coldCost - 1) * (1 - warmth(slot));
    if (state.coldRequestsLeft[slot] > 0) state.coldRequestsLeft[slot] -= 1;
    return settings.requestCost * spread * cold;
  }

  const source = settings.code;
  const policy =
    source &&
    openPolicy<boolean>(context, {
      name: 'admission',
      source,
      returns: 'boolean',
      draws: context.random('admission', slots),
    });
  function admits({ kind, to, timeoutMs }: Request, queue: RequestQueue): boolean {
    if (!policy || isProbe(kind)) return true;
    // Of those whose callers have gone, the queue keeps only a count.
    const oldestWaitMs =
      queue.expired > 0 ? timeoutMs : context.nowMs - (peek(queue)?.arrivedMs ?? context.nowMs);
    return policy({ queued: lengthOf(queue), oldestWaitMs }, to);
  }

  const port = { name, count: slots, threads, isListening, costMs };
  const pool = createThreadServer(context, {
    ...port,
    concurrency: () => settings.threads,
    queueLength: (kind) => (isProbe(kind) ? Infinity : settings.queueLimit || Infinity),
    admits,
    servesAbandoned: () => !settings.dropExpired,
    rejected() {
      shed.add();
      return 0;
    },
    afterCpu(request, thread) {
      const slot = request.to;
      if (isProbe(request.kind)) return pool.finish(slot, thread);
      worked.emit(request, thread);
      if (settings.requestWait === 0) return callOut(0, slot, thread);
      waited.after(settings.requestWait, slot, state.process[slot] * MOST_THREADS + thread);
    },
    changed,
  });
  const probePort = settings.probesShareThreads
    ? pool
    : createThreadServer(context.within('probes'), {
        ...port,
        concurrency: () => Infinity,
        queueLength: () => 0,
      });
  const portFor = ({ kind }: Request): ThreadServer => (isProbe(kind) ? probePort : pool);

  const waited = context.event((slot, value) => {
    if (Math.floor(value / MOST_THREADS) === state.process[slot])
      callOut(0, slot, value % MOST_THREADS);
  });

  function callOut(step: number, slot: number, thread: number): void {
    if (step < downstream.length) downstream[step].start(slot, thread);
    else pool.finish(slot, thread);
  }
  downstream.forEach((calls, step) =>
    calls.finished.on(({ from: slot, token: thread }, isAnswered) =>
      isAnswered ? callOut(step + 1, slot, thread) : pool.finish(slot, thread, 'error'),
    ),
  );

  function changed(slot: number): void {
    const waiting = pool.waiting(slot);
    if (waiting !== state.waiting[slot]) queued.add(waiting - state.waiting[slot]);
    state.waiting[slot] = waiting;
    if (!workload.isRunning(slot)) return;
    const inHand = waiting + pool.serving(slot);
    const bytes = settings.baseMemory + settings.memoryPerRequest * inHand + pool.heldBytes(slot);
    workload.setMemoryMb(slot, bytes / BYTES_PER_MB);
    if (state.isDraining[slot] && inHand === 0) exit.after(0, slot);
  }

  const startedUp = context.event((slot) => (state.isListening[slot] = 1 - state.isDraining[slot]));
  // As an event, so that the last request is answered first.
  const exit = context.timers('exit', slots, (slot) => workload.exit(slot, 'Deleted'));

  workload.started.on((slot) => {
    const pod = workload.pod(slot);
    changed(slot);
    if (pod.createdMs !== OLDER_THAN_RUN || pod.lastExit) {
      state.coldRequestsLeft[slot] = settings.coldRequests;
      return threads.run(slot, settings.startupWork, startedUp.for(slot));
    }
    state.isListening[slot] = 1;
    pod.hasStartedUp = true;
    workload.setReady(slot, true);
  });
  workload.sigterm.on((slot) => {
    if (!settings.drains) return workload.exit(slot, 'Deleted');
    state.isListening[slot] = 0;
    state.isDraining[slot] = 1;
    changed(slot);
  });
  workload.exited.on((slot) => {
    state.isListening[slot] = state.isDraining[slot] = 0;
    state.process[slot] += 1;
    exit.cancel(slot);
    for (const calls of downstream) calls.cancelAll(slot);
    pool.stop(slot);
    probePort.stop(slot);
  });

  const memory = (): { memoryRequestMb: number; memoryLimitMb: number } => ({
    memoryRequestMb: settings.memoryRequest / BYTES_PER_MB,
    memoryLimitMb: settings.memoryLimit / BYTES_PER_MB,
  });
  function applyResources(slot: number): void {
    resize(slot, settings.cpuRequest, settings.cpuLimit);
    workload.pod(slot).memoryRequestMb = memory().memoryRequestMb;
    workload.setMemoryLimitMb(slot, memory().memoryLimitMb);
  }
  workload.requests = () => ({ cores: settings.cpuRequest, memoryMb: requestedMb(memory()) });
  workload.created.on(applyResources);
  context.onChange({
    after() {
      for (const slot of workload.slots()) {
        applyResources(slot);
        pool.serveWaiting(slot);
      }
    },
  });

  return {
    ...{ settings, pool, cgroup, worked, isListening, warmth },
    server: {
      name,
      receive: (request) => portFor(request).receive(request),
      abandon: (request) => portFor(request).abandon(request),
    },
  };
}
