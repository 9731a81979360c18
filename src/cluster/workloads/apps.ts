import { definePart } from '../../engine/part.ts';
import type { Entry } from '../ledger.ts';
import type { AddPod } from '../nodes/machine.ts';

interface Ports {
  nodes: number;
  addPod: AddPod;
  claimMb: Entry;
}

/** The pods that the node is there for. They never change, so one cgroup stands for them all. */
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
  (context, { nodes, addPod, claimMb }: Ports) => {
    const { settings } = context;
    const pod = addPod('apps', 'Burstable');
    const work = pod.container.addDemand();
    const state = context.state(() => ({
      isRunning: new Uint8Array(nodes),
      share: new Float64Array(nodes).fill(1),
    }));
    const applyDemand = (node: number): void =>
      work.set(node, state.isRunning[node] * state.share[node] * settings.load);

    return {
      cgroup: pod.container,
      pods: settings.pods,
      loadCores: settings.load,
      requestCores: settings.request,
      setRunning(node: number, isRunning: boolean): void {
        state.isRunning[node] = Number(isRunning);
        pod.resize(node, settings.request);
        applyDemand(node);
        claimMb(node, isRunning ? settings.memoryGb * 1000 : 0);
      },
      /** Scales their load, for a node that gets more or less than its usual traffic. */
      setShare(node: number, share: number): void {
        state.share[node] = share;
        applyDemand(node);
      },
      usedMs: (node: number): number => work.usedMs(node),
    };
  },
);
