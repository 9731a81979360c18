// Who has used each node's CPU lately, as `top` would tell. It affects nothing.
import { forEachNode, meanOverNodes } from '../../../cluster/nodes.ts';
import { definePart } from '../../../engine/part.ts';
import { USERS, type User } from '../../../cluster/monitoring/snapshot.ts';

const SAMPLE_PERIOD_MS = 5000;

interface Ports {
  capacity: number;
  cores: number;
  count(): number;
  usedMs: Record<User, (node: number) => number>;
}

export const usage = definePart(
  {
    name: 'usage',
    title: 'Monitoring',
    metrics: {
      busiestNodePercent: { label: 'Busiest node’s CPU', unit: '%' },
      busiestKubeletCores: { label: 'Busiest kubelet’s CPU', unit: 'cores', actor: 'kubelet' },
      metadataCores: {
        label: 'Metadata and DNS CPU',
        unit: 'cores',
        actor: 'metadata',
        perNode: true,
      },
    },
  },
  (context, { capacity, cores, count, usedMs }: Ports) => {
    const state = context.state(() => ({
      usedMs: new Float64Array(capacity * USERS.length),
      cores: new Float32Array(capacity * USERS.length),
    }));
    const busiestNode = context.gauge('busiestNodePercent');
    const busiestKubelet = context.gauge('busiestKubeletCores');
    const readers = USERS.map((user) => usedMs[user]);
    const coresOf = (node: number, user: User): number =>
      state.cores[node * USERS.length + USERS.indexOf(user)];

    function sampleNode(node: number): number {
      let busyCores = 0;
      readers.forEach((read, user) => {
        const [at, nowMs] = [node * USERS.length + user, read(node)];
        busyCores += state.cores[at] = (nowMs - state.usedMs[at]) / SAMPLE_PERIOD_MS;
        state.usedMs[at] = nowMs;
      });
      return busyCores;
    }

    const sample = context.event(() => {
      let [mostCores, mostKubeletCores] = [0, 0];
      forEachNode(count(), (node) => {
        mostCores = Math.max(mostCores, sampleNode(node));
        mostKubeletCores = Math.max(mostKubeletCores, coresOf(node, 'kubelet'));
      });
      busiestNode.set(Math.min(100, (100 * mostCores) / cores));
      busiestKubelet.set(mostKubeletCores);
      sample.after(SAMPLE_PERIOD_MS);
    });

    context.onStart(() => sample.after(SAMPLE_PERIOD_MS));
    context.integral('metadataCores', () =>
      meanOverNodes(capacity, (node) => usedMs.metadata(node) + usedMs.dns(node)),
    );

    return (node: number): Record<User, number> =>
      Object.fromEntries(USERS.map((user) => [user, coresOf(node, user)])) as Record<User, number>;
  },
);
