// Transient scopes. On cgroup v1 systemd learns that one is empty from a message, which version 229
// carried over D-Bus and could lose (systemd pull request 3191).
import { plural } from '../../base/messages.ts';
import { scaled } from '../../engine/meters.ts';
import { definePart } from '../../engine/part.ts';
import { Signal } from '../../engine/signal.ts';
import { narration } from '../monitoring/narration.ts';
import { forEachNode } from './each-node.ts';
import { nodeTable } from './node-table.ts';

export const systemd = definePart(
  {
    name: 'systemd',
    title: 'systemd',
    parameters: {
      build: {
        kind: 'choice',
        label: 'systemd',
        help: 'Ubuntu 16.04’s could leak until 229-4ubuntu21.23.',
        options: ['leaky', 'patched'],
        default: 'leaky',
        basis: 'sourced',
      },
      lossRate: {
        kind: 'number',
        label: 'Share of scopes that leak',
        help: 'How often a leaky systemd misses the news that a scope is empty.',
        default: '1',
        min: '0',
        max: '1',
        basis: 'assumed',
        live: 'node',
      },
      leakedAtStart: {
        kind: 'count',
        label: 'Scopes already leaked',
        help: 'To begin with a node that has been up for a while.',
        default: '0',
        min: '0',
        max: '200000',
        basis: 'assumed',
      },
      services: {
        kind: 'count',
        label: 'System cgroups',
        help: 'The slices and services of a healthy host, the kubelet and the runtime among them.',
        default: '40',
        min: '2',
        max: '1000',
        basis: 'assumed',
      },
    },
    actions: {
      age: {
        label: 'Add leaked scopes',
        help: 'As if the node had been leaking for days before this run.',
        value: { kind: 'count', default: '10000', min: '1', max: '200000' },
      },
      patch: {
        label: 'Patch systemd',
        help: 'No further scope leaks. We assume that those already leaked stay.',
      },
    },
    metrics: {
      leakedCgroups: {
        label: 'Leaked cgroups',
        unit: '',
        actor: 'leak',
        perNode: true,
        worse: 'higher',
      },
    },
    summaries: { leakedAtEnd: { label: 'Leaked cgroups, at the end', unit: '', perNode: true } },
  },
  (context) => {
    const { capacity: nodes, exists, onDown, onUp } = context.use(nodeTable);
    const narrator = context.find(narration);
    const scopesChanged = new Signal<[node: number]>();
    const { settings } = context;
    const state = context.state(() => ({
      leaked: new Uint32Array(nodes),
      isPatched: new Uint8Array(nodes).fill(Number(settings.build === 'patched')),
      bootedMs: new Float64Array(nodes),
      nextMilestone: 1,
    }));
    const lossRateOf = context.settingByNode('lossRate');
    const losses = context.random('loss', nodes);
    const total = context.unchartedGauge('leaked');

    function setLeaked(node: number, count: number): void {
      if (count === state.leaked[node] || (count > 0 && !exists(node))) return;
      total.add(count - state.leaked[node]);
      state.leaked[node] = count;
      scopesChanged.emit(node);
      if (node !== narrator?.node || count < state.nextMilestone) return;
      while (count >= state.nextMilestone) state.nextMilestone *= 10;
      context.log(
        'leak',
        plural('{node} has {count} leaked scope.', '{node} has {count} leaked scopes.', {
          count,
          node: `node-${node}`,
        }),
      );
    }

    onUp((node) => (state.bootedMs[node] = context.nowMs));
    onDown((node) => setLeaked(node, 0));
    context.onStart(() => forEachNode(nodes, (node) => setLeaked(node, settings.leakedAtStart)));
    context.onAction('patch', (targets) => targets.forEach((node) => (state.isPatched[node] = 1)));
    context.onAction('age', (targets, count) => {
      for (const node of targets) setLeaked(node, state.leaked[node] + Number(count));
    });
    context.integral(
      'leakedCgroups',
      () => total.integral() / nodes,
      scaled(total, () => 1 / nodes),
    );
    context.summary('leakedAtEnd', () => total.value / nodes);

    return {
      services: settings.services,
      scopesChanged,
      /** 0 until it is first rebooted. */
      bootedMs: (node: number): number => state.bootedMs[node],
      lossRate: (node: number): number => (state.isPatched[node] ? 0 : lossRateOf(node)),
      /** Runs a short command in a scope of its own, and says whether the scope outlived it. */
      runInScope(node: number): boolean {
        const isLost = losses.next(node) < lossRateOf(node) && state.isPatched[node] === 0;
        if (isLost) setLeaked(node, state.leaked[node] + 1);
        return isLost;
      },
      /** Stops all leaked scopes but `keep` of them. */
      stopScopes: (node: number, keep = 0): void =>
        setLeaked(node, Math.min(keep, state.leaked[node])),
      leaked: (node: number): number => state.leaked[node],
    };
  },
);
