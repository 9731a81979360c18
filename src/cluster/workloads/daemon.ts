// A program with a main loop and a health endpoint, after calico-node's Felix and libcalico-go's
// lib/health. It has no way to fail but to be short of CPU, or to be told to hang.
import type { Message } from '../../engine/kernel.ts';
import { readingOf } from '../../engine/meters.ts';
import { definePart } from '../../engine/part.ts';
import { Stopwatches } from '../../engine/stopwatches.ts';
import type { AddPod } from '../nodes/machine.ts';
import { qosClassOf } from '../nodes/resources.ts';
import { forEachNode, meanOverNodes } from '../nodes.ts';
import { OUTCOMES, type Endpoint, type Outcome } from '../probing.ts';
import { daemonDeclaration } from './daemon.declaration.ts';

const CHECK_IN_PERIOD_MS = 10_000;
const NOBODY = -1;

export type Phase = 'absent' | 'starting' | 'serving' | 'hung';

interface Ports {
  nodes: number;
  addPod: AddPod;
  phaseChanged(node: number, phase: Phase): void;
}

export const daemon = definePart(daemonDeclaration, (context, ports: Ports) => {
  const { settings } = context;
  const { nodes } = ports;
  const state = context.state(() => ({
    phase: new Array<Phase>(nodes).fill('absent'),
    isListening: new Uint8Array(nodes),
    startedMs: new Float64Array(nodes),
    /** Oldest first. All cost the same, so they are answered in this order. */
    requests: Array.from({ length: nodes }, (): Message[] => []),
  }));
  const requestOf = context.settingByNode('cpuRequest');
  const limitOf = context.settingByNode('cpuLimit');
  const qos = context.state(() => qosClassOf(settings.cpuRequest, settings.cpuLimit), 'qos');
  const pod = ports.addPod('daemon', qos);
  const loop = pod.container.addRunQueue({ threads: 1 });
  const handlers = pod.container.addThreads();
  const silence = new Stopwatches(context.within('silence'), nodes);

  function enter(node: number, phase: Phase): void {
    state.phase[node] = phase;
    ports.phaseChanged(node, phase);
  }

  const startedUp = context.event((node) => {
    state.isListening[node] = 1;
    loop.setInflow(node, settings.backgroundLoad);
    noteCheckIn(node);
    enter(node, 'serving');
  });

  // The loop checks in when it gets round to it, behind the work that came first.
  const checkIn = context.timers('check-in', nodes, (node) =>
    loop.submit(node, 0, checkedIn.for(node)),
  );
  const checkedIn = context.event(noteCheckIn);

  function noteCheckIn(node: number): void {
    checkIn.after(CHECK_IN_PERIOD_MS, node);
    silence.restart(node);
  }

  const handled = context.event((node) => {
    const isStale = settings.staleAfter > 0 && silence.elapsedMs(node) > settings.staleAfter;
    answer(state.requests[node].shift()!, isStale ? '503' : 'passed');
  });

  function answer(reply: Message, outcome: Outcome): void {
    if (reply !== NOBODY) context.deliver(reply, OUTCOMES.indexOf(outcome));
  }

  const endpoint: Endpoint = {
    request(node, reply) {
      if (!state.isListening[node]) return answer(reply, 'refused');
      state.requests[node].push(reply);
      if (state.phase[node] === 'serving')
        handlers.run(node, settings.probeCost, handled.for(node));
    },
    abandon(node, reply) {
      const requests = state.requests[node];
      const index = requests.lastIndexOf(reply);
      if (index < 0) return;
      if (state.phase[node] === 'serving') requests[index] = NOBODY;
      else requests.splice(index, 1);
    },
  };

  function halt(node: number): void {
    loop.clear(node);
    handlers.clear(node);
    checkIn.cancel(node);
  }

  const mean = (read: (node: number) => number): number => meanOverNodes(nodes, read);
  const requested = context.gauge('requestMillicores');

  function resize(): void {
    forEachNode(nodes, (node) => pod.resize(node, requestOf(node), limitOf(node)));
    requested.set(1000 * mean(requestOf));
  }

  context.onStart(resize);
  context.onChange({ after: resize });
  context.onAction('hang', (targets) => {
    for (const node of targets.filter((node) => state.phase[node] !== 'absent')) {
      halt(node);
      enter(node, 'hung');
    }
  });
  context.integral('containerMillicores', () => 1000 * mean((node) => pod.container.usedMs(node)));
  context.integral('throttledPercent', () => 100 * mean((node) => pod.container.throttledMs(node)));
  context.integral(
    'loopSilentSeconds',
    () => mean((node) => silence.integral(node)) / 1000,
    readingOf(() => mean((node) => silence.elapsedMs(node)) / 1000),
  );

  return {
    settings,
    endpoint,
    cgroup: pod.container,
    start(node: number): void {
      state.startedMs[node] = context.nowMs;
      enter(node, 'starting');
      loop.submit(node, settings.startupWork, startedUp.for(node));
    },
    /** Whatever it had done is lost, and open connections are closed. */
    exit(node: number): void {
      halt(node);
      silence.stop(node);
      state.isListening[node] = 0;
      enter(node, 'absent');
      for (const reply of state.requests[node].splice(0)) answer(reply, 'refused');
    },
    phase: (node: number): Phase => state.phase[node],
    /** Negative while there is no container. */
    ageMs: (node: number): number =>
      state.phase[node] === 'absent' ? -1 : context.nowMs - state.startedMs[node],
    backlogMs: (node: number): number => loop.backlogMs(node),
    silentMs: (node: number): number => silence.elapsedMs(node),
    requestCores: requestOf,
    limitCores: limitOf,
  };
});
