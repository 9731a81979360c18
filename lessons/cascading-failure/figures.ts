import {
  averagesAbove,
  averagesBelow,
  countsAtMost,
  defineFigures,
  staysBelow,
  summaryOf,
  type FigureSpec,
  type Judge,
} from 'stampede/model';
import { claims, reality } from './claims.ts';
import { writeIt } from './write-it.ts';

/** Each pod can answer 40 requests a second. */
const pods = {
  requestCost: '100ms',
  cpuRequest: '4',
  startupWork: '15s',
  timeout: '5s',
  readiness: true,
  readinessPeriod: '2s',
  probesShareThreads: false,
};
/** Room for 100 requests. */
const memory = { memoryLimit: '256Mi', baseMemory: '56Mi', memoryPerRequest: '2Mi' };
const autoscaled = { autoscaler: true, targetCpuPercent: 50 };

const scenario = 'service';
const goodput = (max: number): FigureSpec['charts'][number] => ({
  metric: 'goodputPerSecond',
  max,
});
const ready = (max: number): FigureSpec['charts'][number] => ({ metric: 'readyReplicas', max });
const pace = { slowFor: ['action', 'oom-killed', 'killed'], hurry: true };

const othersAreKilled: Judge = (run) => {
  if (summaryOf(run, 'oomKills')! >= 2) return { verdict: 'met' };
  return run.isOver ? { verdict: 'missed', instead: 'they survived' } : { verdict: 'open' };
};

const figures: Record<string, FigureSpec> = {
  incident: {
    title: 'Three DNS pods, one after another',
    caption:
      'Each box is a pod, and the line in front of it is its queue. A pod is killed when its queue reaches the memory limit. One query here stands for a thousand.',
    scenario: 'cascading-failure',
    clock: '09:07',
    at: ['1m:apps.load=65', '4m:apps.load=85', '7m:apps.load=110'],
    marks: ['09:15 reported down'],
    opensAt: '6m55s',
    stillAt: '7m32s',
    until: '9m30s',
    speed: 6,
    pace: { slowFor: ['oom-killed'], hurry: true, loop: true },
    charts: [
      { metric: 'apps.goodputPerSecond', max: 130 },
      { metric: 'coredns.readyReplicas', max: 4 },
    ],
  },

  'one-by-one': {
    title: 'One request at a time',
    caption:
      'Each pod has one thread, and takes a second over a request. One is killed at 0:10, and any that you tap.',
    scenario,
    set: {
      ...pods,
      load: 2,
      requestCost: '1s',
      threads: 1,
      startupWork: '8s',
      timeout: '1m',
      balancer: 'round-robin',
    },
    at: ['10s:kill-pod=1'],
    opensAt: '2s',
    stillAt: '16s',
    until: '40s',
    every: '250ms',
    speed: 1,
    pace: { slowFor: ['action'] },
    actions: ['kill-pods=1'],
    charts: [{ metric: 'queuedRequests', max: 10 }],
  },

  'one-dies': {
    title: 'Kill one, lose three',
    caption: 'Drag the users’ load, and tap a pod to kill it. A new pod takes 15 s to start.',
    scenario,
    set: { ...pods, ...memory, load: 60 },
    opensAt: '2s',
    until: '2m',
    speed: 3,
    waits: true,
    pace: { slowFor: pace.slowFor },
    controls: [{ name: 'load', min: '30', max: '110' }],
    actions: ['kill-pods=1'],
    charts: [goodput(130), ready(4)],
    goal: {
      title: 'Kill one pod, and have its load kill the other two.',
      conditions: [{ text: 'There are two OOM kills', judge: othersAreKilled }],
      hints: ['Two pods can answer 80 a second.', 'Raise the load to 110, and then tap a pod.'],
      solution: { at: ['3s:load=110', '8s:kill-pods=1'] },
    },
  },

  liveness: {
    title: 'With and without a liveness probe',
    caption:
      'There is no memory limit here. One pod is killed at 0:10. The large hexagon in a queue is the kubelet’s probe, waiting its turn.',
    scenario,
    set: {
      ...pods,
      load: 105,
      timeout: '10s',
      probesShareThreads: true,
      readiness: false,
      startup: true,
      startupPeriod: '2s',
      startupFailureThreshold: 30,
    },
    twin: 'liveness=true',
    labels: ['No probe', 'Liveness probe'],
    at: ['10s:kill-pods=1'],
    opensAt: '7s',
    stillAt: '49s',
    until: '3m',
    every: '2s',
    speed: 5,
    pace,
    verdict: { measure: 'restarts', says: 'killed', worse: 'higher' },
    charts: [goodput(130), ready(4)],
    prediction: {
      question:
        'The second run has a liveness probe with the default settings. What does it change?',
      options: [
        {
          text: 'It recovers sooner',
          reason: 'A restart empties one queue, and fills the others.',
        },
        { text: 'Nothing', reason: 'No pod is broken, but a probe cannot tell busy from broken.' },
        {
          text: 'It never recovers',
          reason: 'Each kill overloads the pods that are left, until they fail their probes too.',
          correct: true,
        },
      ],
    },
  },

  'old-load': {
    title: 'The spike is over',
    caption:
      'The load is 90 a second, but for 140 from 0:10 to 0:30. At 1:30 the second run gets a queue limit. Dragging the load sets it for both.',
    scenario,
    set: { ...pods, ...memory, load: 90, coldRequests: 400, coldCost: 3 },
    at: ['10s:load=140', '30s:load=90'],
    twin: '90s:queueLimit=20',
    labels: ['Takes all', 'Sheds from 1:30'],
    opensAt: '8s',
    stillAt: '2m20s',
    until: '5m',
    every: '2s',
    speed: 8,
    pace: { slowFor: ['set'], hurry: true },
    controls: [{ name: 'load', min: '10', max: '170' }],
    verdict: { measure: 'goodputPerSecond', says: 'answered' },
    charts: [goodput(130), ready(4)],
    prediction: {
      question:
        'The load goes back to 90, which these pods carried with ease. When does the first run recover?',
      options: [
        { text: 'At once', reason: 'By then the pods are dead, or nearly.' },
        { text: 'When the pods restart', reason: 'They do restart, cold, and are killed again.' },
        {
          text: 'Never',
          reason: 'Ninety is easy for three warm pods, and far too much for cold ones.',
          correct: true,
        },
      ],
    },
  },

  'slow-start': {
    title: 'A cold pod among warm ones',
    caption:
      'One of four pods is killed at 0:05. Its replacement is blue while it is cold. Tap the others too, and see what slow start is worth then.',
    scenario,
    set: { ...pods, ...memory, replicas: 4, load: 100, coldRequests: 400, coldCost: 5 },
    at: ['5s:kill-pods=1'],
    twin: 'slowStart=90s',
    labels: ['Full share at once', 'Slow start'],
    opensAt: '3s',
    stillAt: '31s',
    until: '90s',
    speed: 4,
    pace,
    actions: ['kill-pods=1'],
    verdict: { measure: 'oomKills', says: 'OOM-killed', worse: 'higher' },
    charts: [{ metric: 'queuedRequests', max: 120 }, ready(5)],
  },

  'too-late': {
    title: 'The autoscaler catches up',
    caption:
      'At 0:10 the load goes from 60 a second to 200. These pods shed what they cannot serve.',
    scenario,
    set: { ...pods, ...autoscaled, load: 60, queueLimit: 40, minReplicas: 3, maxReplicas: 8 },
    at: ['10s:load=200'],
    opensAt: '7s',
    stillAt: '45s',
    until: '100s',
    speed: 4,
    pace: { slowFor: ['set', 'scaled'], hurry: true },
    controls: [{ name: 'load', min: '20', max: '260' }],
    charts: [goodput(260), ready(9)],
  },

  'wrong-way': {
    title: 'Slow, but not busy',
    caption:
      'From 0:20, every request also waits 300 ms for the network, and holds its thread while it does. A box is as full as its pod’s CPU is busy.',
    scenario,
    set: {
      ...pods,
      ...autoscaled,
      replicas: 6,
      load: 120,
      queueLimit: 20,
      minReplicas: 3,
      maxReplicas: 6,
    },
    at: ['20s:requestWait=300ms'],
    opensAt: '10s',
    stillAt: '6m20s',
    until: '6m30s',
    every: '5s',
    speed: 16,
    pace: { slowFor: ['set'], holdOn: ['scaled'], hurry: true },
    charts: [goodput(150), ready(7)],
    prediction: {
      question: 'Half of all requests are about to fail. What does the autoscaler do?',
      options: [
        { text: 'Adds pods', reason: 'It sees only CPU, and a thread that waits uses none.' },
        {
          text: 'Nothing',
          reason: 'Only for five minutes, which is how long it waits before it shrinks anything.',
        },
        {
          text: 'Removes pods',
          reason: 'CPU has halved, so it wants half as many.',
          correct: true,
        },
      ],
    },
  },

  rollout: {
    title: 'A rollout, with and without preStop',
    caption:
      'It starts at 0:03, and new pods are green. The Service takes 2 s to hear that a pod has come or gone.',
    scenario,
    set: { ...pods, load: 60, startupWork: '2s', endpointLag: '2s' },
    at: ['3s:roll-out'],
    twin: 'preStop=5s',
    labels: ['Stops at once', 'Sleeps 5 s first'],
    opensAt: '2s',
    stillAt: '9.5s',
    until: '45s',
    every: '500ms',
    speed: 1.5,
    pace: { hurry: true },
    actions: ['roll-out'],
    verdict: { measure: 'failedRequests', says: 'requests lost', worse: 'higher' },
    charts: [{ metric: 'failedCallsPerSecond', max: 40 }],
  },

  challenge: {
    title: 'Lose a node, on a budget',
    caption:
      'The load is 170 a second. The bars at the foot are three nodes, and the first loses power at 0:30. Every change runs it again.',
    scenario,
    set: { ...pods, ...memory, nodes: 3, cores: 16, load: 170, replicas: 6 },
    at: ['30s:fail-nodes@0'],
    until: '3m',
    every: '2s',
    speed: 10,
    pace: { slowFor: ['action', 'unknown'], hurry: true },
    waits: true,
    replays: true,
    controls: [
      { name: 'replicas', min: '3', max: '9' },
      { name: 'queueLimit', max: '200' },
    ],
    charts: [goodput(200), ready(10)],
    goal: {
      challenge: true,
      title: 'Stay up on two nodes, without paying for a third more pods.',
      conditions: [
        { text: 'At most {limit} replicas', judge: staysBelow('wantedReplicas', 6) },
        {
          text: 'Before the loss, failures average at most {limit}',
          judge: averagesBelow('failedCallsPerSecond', 0.5, { to: '30s' }),
        },
        { text: 'No OOM kill', judge: countsAtMost('oomKills', 0, 'OOM kill') },
        {
          text: 'From 2:00, answers average at least {limit}',
          judge: averagesAbove('goodputPerSecond', 150, { from: '2m' }),
        },
      ],
      hints: [
        'Four pods can answer 160 a second, if they stay alive.',
        'A queue limit has to be under what the memory holds, and over what an ordinary day brings.',
        'Try six replicas and a queue limit of 30.',
      ],
      solution: { set: { queueLimit: 30 } },
    },
  },

  'write-it': writeIt,
};

export default defineFigures({ figures, claims, reality });
