// What a server does with a list, a watch or a write once it has a seat. A reply is built up in memory,
// and takes no time to send. Work on a list goes on after its caller has gone.
import { range } from 'd3';
import { BYTES_PER_MB } from '../../base/units.ts';
import { definePart } from '../../engine/part.ts';
import { Signal } from '../../engine/signal.ts';
import { apiServer } from '../control-plane/api-server.ts';
import { answer, type Request } from '../requests/request.ts';
import { NO_SERVER, type Call, type ListOptions } from './call.ts';
import { heldByStreams, listCost, residentBytes, seatsFor, WRITE_MS } from './costs.ts';
import { fairness } from './fairness.ts';
import { objects } from './objects.ts';
import { MOST_SERVERS, serverPods } from './server-pods.ts';
import { watchCache } from './watch-cache.ts';

/** A list takes its memory in this many steps, as its work is done. */
export const STEPS = 8;
const WATCH_MS = 1;

export interface Job {
  call: Call;
  path: ListOptions['path'];
  /** It waits for the cache to fill, and keeps its seats meanwhile. */
  isHeld: boolean;
  versionMs: number;
  stepsLeft: number;
  stepMs: number;
  stepBytes: number;
}

const idle = (): {
  jobs: (Job | null)[];
  listBytes: number;
  streamBytes: number;
  streams: number;
} => ({
  jobs: [],
  listBytes: 0,
  streamBytes: 0,
  streams: 0,
});

export const handlers = definePart(
  {
    name: 'handlers',
    title: 'API server',
    metrics: { listsPerSecond: { label: 'Lists answered', unit: '/s', actor: 'answer' } },
    summaries: {
      listCpuSeconds: { label: 'CPU spent on lists', unit: 's', worse: 'higher' },
      slowestListMs: { label: 'Slowest list', unit: 'ms', worse: 'higher' },
    },
  },
  (context) => {
    const [api, cache, seats] = [
      context.use(apiServer),
      context.use(watchCache),
      context.use(fairness),
    ];
    const { workload, version } = context.use(serverPods);
    const { stored, changed } = context.use(objects);
    const servers = context.state(() => range(MOST_SERVERS).map(idle));
    const totals = context.state(() => ({ cpuMs: 0, slowestMs: null as number | null }), 'totals');
    const lists = context.counter('listsPerSecond');
    const choices = context.random('server');
    const listed = new Signal<[call: Call]>();

    const restingBytes = (server: number): number =>
      residentBytes(
        cache.isReady(server) ? 'ready' : api.isUp(server) ? 'filling' : 'empty',
        stored(),
      );

    function showMemory(server: number): void {
      if (!workload.isRunning(server)) return;
      const { listBytes, streams, streamBytes } = servers[server];
      const resting = restingBytes(server);
      const bytes = resting + listBytes + heldByStreams(streams, streamBytes, resting);
      workload.setMemoryMb(server, bytes / BYTES_PER_MB);
    }

    function hold({ call, path, stepBytes }: Job, steps: number): void {
      if (stepBytes === 0) return;
      servers[call.to][path === 'stream' ? 'streamBytes' : 'listBytes'] += steps * stepBytes;
      showMemory(call.to);
    }

    /** Before 1.31 a client's first list goes round a cache that is still filling. */
    function pathOf({ to, data }: Call): ListOptions['path'] {
      const isFirst = data.path === 'cache' && data.versionMs === -Infinity;
      return isFirst && version === '1.30' && !cache.isReady(to) ? 'etcd' : data.path;
    }
    const lacksCache = (call: Call): boolean =>
      !cache.isReady(call.to) &&
      (call.kind === 'watch' || (call.kind === 'list' && pathOf(call) !== 'etcd'));

    function begin(job: Job, place: number): void {
      const { call } = job;
      Object.assign(job, { isHeld: false, versionMs: context.nowMs });
      if (call.kind === 'list') {
        const { cpuMs, heldBytes } = listCost({ ...call.data, path: job.path }, version, stored());
        Object.assign(job, {
          stepsLeft: STEPS,
          stepMs: cpuMs / STEPS,
          stepBytes: heldBytes / STEPS,
        });
        servers[call.to].streams += Number(job.path === 'stream');
      }
      step(job, place);
    }

    function step(job: Job, place: number): void {
      job.stepsLeft -= 1;
      hold(job, 1);
      api.threads.run(job.call.to, job.stepMs, stepped.for(job.call.to), place);
    }

    const stepped = context.event((server, place) => {
      const job = servers[server].jobs[place]!;
      const { call } = job;
      if (call.kind === 'list') totals.cpuMs += job.stepMs;
      const isDropped = job.path === 'stream' && call.outcome !== undefined;
      if (job.stepsLeft > 0 && !isDropped) return step(job, place);
      if (call.kind === 'list') finishList(job);
      leave(job, place);
      const isTooOld = call.kind === 'watch' && !cache.remembers(server, call.data.versionMs);
      answer(context, call, isTooOld ? 'error' : 'ok');
    });

    function finishList(job: Job): void {
      const { call } = job;
      servers[call.to].streams -= Number(job.path === 'stream');
      hold(job, job.stepsLeft - STEPS);
      totals.slowestMs = Math.max(totals.slowestMs ?? 0, context.nowMs - call.arrivedMs!);
      call.data.versionMs = job.versionMs;
      if (call.outcome === undefined) lists.add();
      listed.emit(call);
    }

    function leave({ call }: Job, place: number): void {
      servers[call.to].jobs[place] = null;
      seats.release(call);
    }

    seats.seated.on((call) => {
      const { jobs } = servers[call.to];
      const stepMs = call.kind === 'watch' ? WATCH_MS : WRITE_MS;
      const job = {
        call,
        path: pathOf(call),
        isHeld: true,
        versionMs: 0,
        stepsLeft: 1,
        stepMs,
        stepBytes: 0,
      };
      const place = jobs.includes(null) ? jobs.indexOf(null) : jobs.length;
      jobs[place] = job;
      call.startedMs = context.nowMs;
      if (!lacksCache(call)) begin(job, place);
    });
    cache.ready.on((server) => {
      showMemory(server);
      servers[server].jobs.forEach((job, place) => job?.isHeld && begin(job, place));
    });
    api.cameUp.on(showMemory);
    api.wentDown.on((server) => {
      const { jobs } = servers[server];
      servers[server] = idle();
      showMemory(server);
      for (const job of jobs) if (job) answer(context, job.call, 'refused');
    });
    workload.started.on(showMemory);
    changed.on(() => range(MOST_SERVERS).forEach(showMemory));
    context.summary('listCpuSeconds', () => totals.cpuMs / 1000);
    context.summary('slowestListMs', () => totals.slowestMs);

    /** Through a load balancer that knows which servers listen, and no more. */
    function connect(server: number): number {
      if (server !== NO_SERVER && api.isUp(server)) return server;
      const up = api.upServers();
      return up[Math.floor(choices.between(0, up.length))] ?? NO_SERVER;
    }

    return {
      name: 'api',
      receive(request: Request): void {
        const call = request as Call;
        call.to = connect(call.to);
        call.arrivedMs = context.nowMs;
        if (call.to === NO_SERVER) return answer(context, call, 'refused');
        if (version !== '1.30' && lacksCache(call))
          return seats.reject(call, cache.retryAfterMs(call.to));
        seats.admit(call, call.kind === 'list' ? seatsFor(call.data, version, stored()) : 1);
      },
      abandon(request: Request): void {
        if (request.arrivedMs === undefined || request.to === NO_SERVER) return;
        if (request.startedMs === undefined) return seats.withdraw(request as Call);
        const { jobs } = servers[request.to];
        const place = jobs.findIndex((job) => job?.isHeld && job.call === request);
        if (place >= 0) leave(jobs[place]!, place);
      },
      /** A list's work is done, whether or not its caller is still there. */
      listed,
      connect,
      restingBytes,
      jobs: (server: number): Job[] => servers[server].jobs.filter((job) => job !== null),
    };
  },
);
