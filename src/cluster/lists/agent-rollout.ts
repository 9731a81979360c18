// The controller manager, as far as it creates and deletes the agent's pods. It acts only while its own
// watch is up, and each pod is one write. The stages stand for a pipeline's, which widens a node selector.
import { plural } from '../../base/messages.ts';
import { assumed } from '../../base/parameters.ts';
import { definePart } from '../../engine/part.ts';
import { Signal } from '../../engine/signal.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { agents } from './agents.ts';
import { createApiCallers } from './api-caller.ts';
import { callData, NO_LIST } from './call.ts';
import { operator } from './operator.ts';
import { watchAllPods } from './reflector.ts';

/** Its client allows 20 calls a second. */
const WRITE_GAP_MS = 50;
const RETRY_MS = 1000;
const POD_START_MS = [2000, 4000] as const;

export const agentRollout = definePart(
  {
    name: 'telemetry-rollout',
    title: 'Telemetry agent',
    parameters: {
      stageNodes: assumed('count', 'Nodes in a stage', '0', {
        help: 'A new DaemonSet goes to every node at once, unless a pipeline holds it back.',
        zeroMeans: 'all',
        min: '0',
        max: '5000',
      }),
      stagePause: assumed('duration', 'Pause between stages', '30s', {
        help: 'It does not look at how the last one went.',
        min: '0',
        max: '1h',
      }),
    },
    metrics: { agentPods: { label: 'Agent’s pods', unit: '', actor: 'agent' } },
    summaries: {
      allWatchingMs: { label: 'Every node’s agent up to date at', unit: 'ms', worse: 'higher' },
      removedMs: { label: 'Agent gone at', unit: 'ms', worse: 'higher' },
    },
  },
  (context) => {
    const { settings } = context;
    const [nodes, agent] = [context.use(nodeTable), context.use(agents)];
    const controller = watchAllPods(context.within('watch'), context, 'controller');
    const state = context.state(() => ({
      isWanted: agent.settings.installed,
      hasPod: new Uint8Array(nodes.capacity).fill(
        Number(agent.settings.installed),
        0,
        nodes.atStart,
      ),
      /** The nodes from here on are still to be seen to. */
      next: nodes.capacity,
      writes: 0,
      existing: nodes.atStart,
      allWatchingMs: null as number | null,
      removedMs: null as number | null,
    }));
    const pods = context.gauge('agentPods');
    const podCreated = new Signal<[node: number]>();
    const delays = context.random('start', nodes.capacity);
    const startPod = context.timers(
      'start',
      nodes.capacity,
      (node) => nodes.isUp(node) && agent.start(node),
    );

    function setPod(node: number, hasPod: boolean): void {
      if (hasPod && !state.hasPod[node]) podCreated.emit(node);
      pods.add(Number(hasPod) - state.hasPod[node]);
      state.hasPod[node] = Number(hasPod);
      startPod.after(hasPod ? delays.between(...POD_START_MS, node) : Infinity, node);
      if (!hasPod) agent.stop(node);
    }

    const writer = createApiCallers(
      context,
      context,
      { caller: 'controller', count: 1 },
      (call) => {
        if (call.outcome !== 'ok') return work.after(RETRY_MS);
        setPod(state.next, state.isWanted && nodes.exists(state.next));
        state.next += 1;
        state.writes += 1;
        const endsStage = state.isWanted && state.writes % settings.stageNodes === 0;
        work.at(
          Math.max(context.nowMs, call.sentMs + WRITE_GAP_MS) +
            (endsStage ? settings.stagePause : 0),
        );
      },
    );

    const work = context.timers('work', 1, () => {
      const needsWrite = (node: number): boolean =>
        state.isWanted ? nodes.exists(node) : state.hasPod[node] === 1;
      while (state.next < nodes.count() && !needsWrite(state.next)) state.next += 1;
      if (state.next >= nodes.count()) return finish();
      if (controller.isWatching(0)) writer.call(0, 'write', callData('controller', NO_LIST));
      else work.after(RETRY_MS);
    });

    function finish(): void {
      state.next = nodes.capacity;
      if (state.isWanted)
        return context.log(
          'rolled-out',
          plural('The agent is on {count} node.', 'The agent is on {count} nodes.', {
            count: pods.value,
          }),
        );
      state.removedMs = context.nowMs;
      context.log('removed', 'The agent’s last pod is gone.');
    }

    context.use(operator).accepted.on((command) => {
      writer.hangUp(0);
      const isWanted = command === 'apply';
      Object.assign(state, { isWanted, next: 0, writes: 0, allWatchingMs: null, removedMs: null });
      if (!isWanted) context.log('deleted', 'The DaemonSet is deleted. Its pods still run.');
      work.after(0);
    });
    agent.changed.on(() => {
      if (agent.watching() === state.existing) state.allWatchingMs ??= context.nowMs;
    });
    nodes.onUp((node, isNew) => {
      state.existing += Number(isNew);
      if (state.hasPod[node] || (isNew && state.isWanted)) setPod(node, true);
    });
    nodes.onDown(agent.stop);
    nodes.onDied((dead) => {
      state.existing -= dead.length;
      for (const node of dead) setPod(node, false);
    });
    context.onStart(() => pods.set(agent.settings.installed ? nodes.atStart : 0));
    context.summary('allWatchingMs', () => state.allWatchingMs);
    context.summary('removedMs', () => state.removedMs);

    return {
      podCreated,
      pods: (): number => pods.value,
      hasPod: (node: number): boolean => state.hasPod[node] === 1,
      isWanted: (): boolean => state.isWanted,
      isControllerWatching: (): boolean => controller.isWatching(0),
    };
  },
);
