import { defineFigures, exceeds, happensBy, staysBelow, type FigureSpec } from 'stampede/model';
import { claims, reality } from './claims.ts';
import { writeIt } from './write-it.ts';

const scenario = 'heartbeats';
const cpu = { metric: 'apiCpuPercent', max: 100 };
const statusWrites = { metric: 'statusWritesPerSecond', max: 100 };
/** So that a small cluster's server shows only the work of its kubelets. */
const noOtherLoad = { 'api.idleLoad': '0' };

const figures: Record<string, FigureSpec> = {
  incident: {
    title: '5,000 idle kubelets',
    caption:
      'Each dot is a node, placed where the hand will next catch it. When it does, the node writes its status to the API server, which is enlarged on the right. This is a simulation: we assume that the nodes joined within a minute, and tuned the server to the reported 14% and 64%. So that it starts quickly, leases are a steady load here.',
    scenario,
    set: { 'lease.standingLoad': true },
    opensAt: '10m',
    stillAt: '16m',
    speed: 25,
    pace: { hurry: true },
    charts: [{ ...cpu, thresholds: [{ value: 64, label: 'reported peak, 64%' }] }],
    moreCharts: [statusWrites],
  },

  'one-kubelet': {
    title: 'One kubelet, tick by tick',
    caption:
      'The arc round the node is its sleep, draining. Each bead on the ring is a tick that found nothing to say, and each green diamond is a lease renewal. Tap the node to change its status.',
    scenario,
    set: { nodes: 1, joinWindow: '0', 'status.skipQuietTicks': false, ...noOtherLoad },
    until: '16m',
    every: '1s',
    step: '10s',
    stillAt: '8m',
    speed: 40,
    actions: ['change-status'],
    charts: [
      {
        metric: 'statusAgeSeconds',
        max: 400,
        thresholds: [{ value: 300, label: 'report period, 5 min' }],
      },
    ],
  },

  'joining-together': {
    title: 'Nodes that join together',
    caption:
      '200 nodes, each joining at a random moment of the window. Moving the slider runs it again.',
    scenario,
    set: { nodes: 200, ...noOtherLoad },
    until: '22m',
    opensAt: '1m',
    stillAt: '11m',
    speed: 60,
    pace: { hurry: true },
    controls: [{ name: 'joinWindow', min: '20s', max: '5m' }],
    charts: [{ metric: 'statusWritesPerSecond', max: 6 }],
  },

  overload: {
    title: 'Shrink the server',
    caption:
      'Triangles are status writes, and the small diamonds are lease renewals. The report describes no outage. Where ours begins depends on the cost that we fitted to a write.',
    scenario,
    until: '9m',
    opensAt: '5m',
    every: '2s',
    speed: 12,
    waits: true,
    replays: true,
    controls: [{ name: 'api.cores', min: '32', max: '96' }],
    pace: { hurry: true },
    charts: [{ metric: 'unknownNodes', max: 1200 }],
    moreCharts: [cpu, { metric: 'rejectionsPerSecond', max: 1000 }],
    goal: {
      title: 'Take healthy nodes out of service, with no workload at all.',
      conditions: [
        { text: 'Every core is busy', judge: exceeds('apiCpuPercent', 99) },
        { text: 'Requests are refused with 429', judge: exceeds('rejectionsPerSecond', 0) },
        { text: 'Nodes go Unknown', judge: exceeds('unknownNodes', 0) },
      ],
      hints: [
        'A wave needs 64% of 96 cores. Give it fewer than that.',
        'The queue soaks up a small shortfall. Try 32 cores, which is still more than the average needs.',
      ],
      solution: { at: ['5m:api.cores=32'] },
    },
  },

  'two-days': {
    title: 'Two days of 4% jitter',
    caption:
      'The hand turns too fast to draw, and the band spans each wave from trough to peak. To go this fast, leases are a steady load here. Every tick and status write is still simulated.',
    scenario,
    set: { 'lease.standingLoad': true },
    until: '2d',
    opensAt: '2m',
    step: '1h',
    speed: 20_000,
    charts: [cpu],
    moreCharts: [statusWrites],
    prediction: {
      question:
        'These nodes joined within one minute, and the CPU peaks at 64%. What does it peak at two days later?',
      options: [
        {
          text: 'About 23%: the herd is gone',
          reason:
            'That needs nodes all round the dial, and a typical one has strayed by only 15 seconds.',
        },
        {
          text: 'About 40%: half gone',
          reason: 'Only the edges thin out. The middle gains about as many nodes as it loses.',
        },
        {
          text: 'About 60%: still there',
          reason: 'The edges have softened, and the middle is nearly as dense as ever.',
          correct: true,
        },
      ],
    },
  },

  'less-often': {
    title: 'The obvious fix: report half as often',
    caption:
      'Two runs with the same seed, so the same nodes join at the same moments. A minute is the same length on both dials, so the second is twice as far round.',
    scenario,
    twin: 'reportPeriod=10m',
    labels: ['Every 5 min', 'Every 10 min'],
    verdict: { measure: 'apiCpuPercent', take: 'peak', from: '0', says: 'CPU at its peak' },
    opensAt: '90s',
    stillAt: '21m',
    speed: 45,
    pace: { hurry: true },
    charts: [cpu],
    moreCharts: [statusWrites],
  },

  offset: {
    title: 'The real fix: move each node once',
    caption:
      'The same seed again. Under the jittered rule each node slides to a new place on the dial as soon as it has written.',
    scenario,
    twin: 'statusRule=jittered',
    verdict: { measure: 'apiCpuPercent', take: 'peak', from: '2m', says: 'CPU at its peak' },
    opensAt: '30s',
    stillAt: '16m',
    speed: 40,
    pace: { hurry: true },
    controls: [{ name: 'joinWindow', min: '30s', max: '5m' }],
    charts: [cpu],
    moreCharts: [statusWrites],
  },

  detection: {
    title: 'Three of twelve nodes die',
    caption:
      'The kubelets stop at 3:00. Each bar is the time since a node was last heard from, and the line at its end is the grace period. The rules differ only in when each status is due.',
    scenario,
    set: { nodes: 12, joinWindow: '170s', ...noOtherLoad },
    at: ['3m:stop-kubelets@25%'],
    twin: 'statusRule=jittered',
    verdict: { measure: 'unknownNodes', says: 'noticed dead' },
    pace: { hurry: true },
    view: 'silences',
    until: '4m30s',
    opensAt: '2m52s',
    every: '1s',
    step: '5s',
    stillAt: '4m',
    speed: 6,
    replays: true,
    controls: [{ name: 'controller.gracePeriod', min: '15s', max: '100s' }],
    charts: [{ metric: 'unknownNodes', max: 4 }],
  },

  'silent-kubelets': {
    title: 'Restarting under v1.32.0',
    caption:
      'Half of twelve kubelets restart at 6:00, and turn red. The hand passes them and nothing fires. The arc round each is what is left of its grace period, which its lease renewals go on filling.',
    scenario,
    set: { nodes: 12, joinWindow: '5m', statusRule: 'v1.32.0', ...noOtherLoad },
    at: ['6m:restart-kubelets@50%'],
    until: '20m',
    opensAt: '5m20s',
    every: '2s',
    step: '10s',
    stillAt: '14m',
    replays: true,
    speed: 20,
    controls: ['statusRule'],
    actions: ['change-status'],
    pace: { slowFor: ['action'], hurry: true },
    charts: [{ metric: 'unreportedKubelets', max: 12 }],
    moreCharts: [{ metric: 'unknownNodes', max: 12 }],
  },

  rollout: {
    title: 'Restart 5,000 kubelets',
    caption:
      'The clock waits at 6:00. Set the controls, then restart. Changing a control afterwards plays the same restart again.',
    scenario,
    set: { joinWindow: '5m6s' },
    until: '22m',
    opensAt: '6m',
    speed: 30,
    pace: { hurry: true },
    waits: true,
    replays: true,
    controls: [{ name: 'restartWindow', max: '5m' }, 'statusRule'],
    actions: ['restart-kubelets'],
    charts: [
      {
        ...cpu,
        thresholds: [
          { value: 55, label: 'limit, 55%' },
          { value: 30, label: 'then 30%', from: '12m' },
        ],
      },
      { metric: 'unknownNodes', max: 1200 },
    ],
    goal: {
      challenge: true,
      title: 'Restart every kubelet in time, and leave no herd behind.',
      conditions: [
        {
          text: 'All have restarted and reported by {limit}',
          judge: happensBy('allRestartedMs', '8m35s'),
        },
        { text: 'CPU never passes {limit}', judge: staysBelow('apiCpuPercent', 55) },
        {
          text: 'From 12:00, CPU never passes {limit}',
          judge: staysBelow('apiCpuPercent', 30, { from: '12m' }),
        },
      ],
      hints: [
        'No rule safely spreads the write that follows a restart. Only the restart window does.',
        'A rolling restart is a new herd, as wide as its window. Which rule breaks one up?',
        'Choose the jittered rule and a window of about two minutes, and restart at 6:00.',
      ],
      solution: { at: ['6m:restartWindow=2m', '6m:statusRule=jittered', '6m:restart-kubelets'] },
    },
  },

  'write-it': writeIt,
};

export default defineFigures({ figures, claims, reality });
