import { definePart } from '../../engine/part.ts';
import { keepRunning } from '../kubelet/pod-sync.ts';
import { forEachNode } from '../nodes/each-node.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { addSharedCgroup } from '../pods/pod-cgroups.ts';
import { podTable } from '../pods/pod-table.ts';

/** The pods that the node is there for. They are all alike, so one cgroup stands for them all. */
export const apps = definePart(
  {
    name: 'apps',
    title: 'Long-running pods',
    parameters: {
      pods: {
        kind: 'count',
        label: 'Long-running pods',
        help: 'Each has one container.',
        default: '12',
        min: '1',
        max: '100',
        basis: 'assumed',
      },
      load: {
        kind: 'cpu',
        label: 'Their load',
        help: 'The CPU that they want between them, all the time.',
        default: '350m',
        min: '0',
        max: '96',
        basis: 'assumed',
      },
      request: {
        kind: 'cpu',
        label: 'Their requests',
        help: 'In total.',
        default: '1',
        min: '0',
        max: '96',
        basis: 'assumed',
      },
      memoryGb: {
        kind: 'number',
        label: 'Their memory, in GB',
        help: 'In total, with that of the operating system.',
        default: '3',
        min: '0',
        max: '1024',
        basis: 'assumed',
      },
    },
  },
  (context) => {
    const { settings } = context;
    const nodes = context.use(nodeTable);
    const slots = settings.pods * nodes.capacity;
    const template = {
      name: context.qualify('web'),
      namespace: 'default',
      kind: 'Deployment',
      slots,
    } as const;
    const workload = context.use(podTable).add(context, template);
    const { container: cgroup, resize } = addSharedCgroup(context, workload, 'Burstable');
    const work = cgroup.addDemand();
    const state = context.state(() => ({
      running: new Uint8Array(nodes.capacity),
      wantedCores: new Float64Array(nodes.capacity).fill(settings.load),
    }));
    const applyDemand = (node: number): void =>
      work.set(node, (state.running[node] / settings.pods) * state.wantedCores[node]);

    function countRunning(slot: number, change: number): void {
      const { node } = workload.pod(slot);
      state.running[node] += change;
      applyDemand(node);
    }
    workload.started.on((slot) => {
      workload.setMemoryMb(slot, (1000 * settings.memoryGb) / settings.pods);
      countRunning(slot, 1);
    });
    workload.exited.on((slot) => countRunning(slot, -1));
    keepRunning(context, context, workload);

    function fill(node: number, isOld: boolean): void {
      resize(node, settings.request);
      for (let count = 0; count < settings.pods; count++) {
        workload.pod(workload.create(node, isOld)).requestCores = settings.request / settings.pods;
      }
    }
    context.onStart(() => forEachNode(nodes.atStart, (node) => fill(node, true)));
    nodes.onUp((node, isNew) => isNew && fill(node, false));

    return {
      workload,
      cgroup,
      loadCores: settings.load,
      requestCores: settings.request,
      /** What they would use if all of them ran. It is their usual load until traffic sets it. */
      set(node: number, cores: number): void {
        state.wantedCores[node] = cores;
        applyDemand(node);
      },
      usedMs: (node: number): number => work.usedMs(node),
    };
  },
);
