// Keeps a number of replicas, after pkg/controller/replicaset. It spreads them over the nodes that
// can take pods, and does not ask whether they fit. A pod on a lost node is not replaced.
import { least, range, sort } from 'd3';
import { assumed } from '../../base/parameters.ts';
import { asPort, definePart } from '../../engine/part.ts';
import { kubelets } from '../kubelet/kubelets.ts';
import { nodeMemory } from '../nodes/memory.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { podTable } from '../pods/pod-table.ts';
import { WORKLOAD } from '../pods/workload.ts';

const MOST_REPLICAS = 200;

/** The workload of a container that is probed. Its pods are called after its instance. */
export const deployment = asPort(
  WORKLOAD,
  definePart(
    {
      name: 'deployment',
      title: 'Deployment',
      parameters: {
        replicas: assumed('count', 'Replicas', '3', {
          help: 'A pod that is deleted is replaced at once. One that is unready or crashing is not.',
          min: '0',
          max: String(MOST_REPLICAS),
          upstream: 'spec.replicas',
          live: 'cluster',
        }),
      },
    },
    (context) => {
      const nodes = context.use(nodeTable);
      const pods = context.use(podTable);
      const kubelet = context.use(kubelets);
      const memory = context.find(nodeMemory);
      const { instance } = context;
      const workload = pods.add(context, {
        name: instance ?? 'app',
        namespace: 'default',
        kind: 'Deployment',
        slots: MOST_REPLICAS,
        isProbed: true,
        instance,
      });

      const takesPods = (node: number): boolean =>
        nodes.isUp(node) &&
        (kubelet.isRunning(node) || !kubelet.hasJoined(node)) &&
        !memory?.isUnderPressure(node);

      /** The one with the fewest of its own pods, and then with the fewest of any. */
      function chooseNode(): number | undefined {
        const candidates = range(nodes.count()).filter(takesPods);
        const siblingsOn = (node: number): number => workload.slotsOn(node).length;
        return least(
          candidates,
          (a, b) => siblingsOn(a) - siblingsOn(b) || pods.countOn(a) - pods.countOn(b),
        );
      }

      /** An unready one goes first, then one with many siblings on its node, then the newest. */
      function chooseVictim(): number {
        const order = (slot: number): number[] => {
          const { isReady, node, createdMs } = workload.pod(slot);
          return [Number(isReady), -workload.slotsOn(node).length, -createdMs];
        };
        return sort(
          workload.slots(),
          ...[0, 1, 2].map((key) => (slot: number) => order(slot)[key]),
        )[0];
      }

      function reconcile(isOld = false): void {
        const { replicas } = context.settings;
        while (workload.slots().length > replicas) workload.delete(chooseVictim());
        while (workload.slots().length < replicas) {
          const node = chooseNode();
          if (node === undefined) return;
          workload.create(node, isOld);
        }
      }

      context.onStart(() => reconcile(true));
      context.onChange({ after: reconcile });
      // As an event, so that every part has heard of the node before a pod is put on it.
      const later = context.timers('reconcile', 1, () => reconcile());
      for (const signal of [kubelet.started, kubelet.conditionChanged])
        signal.on(() => later.after(0));
      workload.deleted.on(() => reconcile());
      return workload;
    },
  ),
);
