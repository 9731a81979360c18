import type { Declaration } from '../../base/declaration.ts';
import { assumed } from '../../base/parameters.ts';
import { containerDeclaration } from './container.declaration.ts';

const { cpuRequest, cpuLimit, memoryLimit, baseMemory, startupWork } =
  containerDeclaration.parameters;
const live = 'cluster';
/** The most threads of one pod. */
export const MOST_THREADS = 1000;

export const appServerDeclaration = {
  name: 'server',
  title: 'Server',
  parameters: {
    requestCost: assumed('duration', 'Cost of a request', '10ms', {
      help: 'Its mean CPU time.',
      min: '0',
      max: '1m',
      live,
    }),
    costSpread: {
      kind: 'choice',
      label: 'Spread of costs',
      help: 'Whether every request costs the same.',
      options: ['fixed', 'exponential'],
      default: 'fixed',
      basis: 'assumed',
    },
    requestWait: assumed('duration', 'Wait of a request', '0', {
      help: 'After its CPU work it keeps its thread for this long, and needs no CPU.',
      min: '0',
      max: '1m',
      live,
    }),
    threads: assumed('count', 'Threads', '4', {
      help: 'A pod serves this many requests at once. The rest wait in its queue.',
      min: '1',
      max: String(MOST_THREADS),
      live,
    }),
    queueLimit: assumed('count', 'Queue limit', '0', {
      help: 'Load shedding: with this many waiting, a pod turns the next away at no cost.',
      zeroMeans: 'none',
      min: '0',
      max: '10000',
      live,
    }),
    dropExpired: assumed('switch', 'Drop expired requests', 'false', {
      help: 'Otherwise a request whose caller has gone keeps its place and its memory, and is served.',
      live,
    }),
    cpuRequest: {
      ...cpuRequest,
      help: 'Its weight on a full node, its room in the scheduler’s books, and the autoscaler’s 100%.',
      default: '100m',
      basis: 'assumed',
      live,
    },
    cpuLimit: {
      ...cpuLimit,
      help: 'A quota for every 100 ms, which all its threads draw on.',
      live,
    },
    memoryRequest: assumed('size', 'Memory request', '0', {
      help: 'What the scheduler sets aside. At 0 the limit stands for it.',
      zeroMeans: 'none',
      min: '0',
      max: '64Gi',
      upstream: 'resources.requests.memory',
    }),
    memoryLimit: { ...memoryLimit, live },
    baseMemory,
    memoryPerRequest: assumed('size', 'Memory for a request', '0', {
      help: 'For each that a pod has in hand, waiting or being served.',
      min: '0',
      max: '1Gi',
    }),
    startupWork: { ...startupWork, default: '0', basis: 'assumed', live },
    coldRequests: assumed('count', 'Requests to warm up', '0', {
      help: 'A new process has cold caches. Its requests get steadily cheaper over this many.',
      zeroMeans: 'none',
      min: '0',
      max: '1000000',
    }),
    coldCost: assumed('number', 'Cost when cold', '4', {
      help: 'Of the first of those, as a multiple of the usual.',
      min: '1',
      max: '100',
    }),
    probeCost: assumed('duration', 'Cost of a probe', '0', {
      help: 'In CPU time.',
      min: '0',
      max: '1m',
    }),
    probesShareThreads: assumed('switch', 'Probes share the threads', 'true', {
      help: 'A probe then waits in the queue behind real work. Otherwise it has a port of its own.',
    }),
    drains: assumed('switch', 'Drains on SIGTERM', 'true', {
      help: 'It closes its port at once, and finishes what it has in hand. Otherwise it drops that too.',
      live,
    }),
    code: {
      kind: 'code',
      policy: 'admission',
      label: 'Admission policy',
      help: '`queued` requests wait for a thread at this pod, and the first of them has waited `oldestWaitMs`. Return `true` to accept this one, or `false` to turn it away.',
      starter: 'export default ({ queued, oldestWaitMs }) => {\n  return true;\n};',
      default: '',
      basis: 'method',
    },
  },
  constraints: [
    {
      rule: 'at-most',
      names: ['cpuRequest', 'cpuLimit'],
      reason: 'a request cannot be over its limit',
    },
    {
      rule: 'at-most',
      names: ['memoryRequest', 'memoryLimit'],
      reason: 'a request cannot be over its limit',
    },
  ],
  metrics: {
    queuedRequests: { label: 'Requests in queues', unit: '', actor: 'request', worse: 'higher' },
    shedPerSecond: { label: 'Requests turned away', unit: '/s', actor: 'timeout' },
  },
} as const satisfies Declaration;
