import { definePart, type HandleOf } from '../../engine/part.ts';
import type { Simulation } from '../../engine/simulation.ts';
import type { ProbesFrame } from '../assemblies/probed-pods.frame.ts';
import { calicoNode, CONTAINER_PARTS, probedPodFrames } from '../assemblies/probed-pods.ts';
import { kubelets } from '../kubelet/kubelets.ts';
import { PROBE_KINDS, type ProbeKind, type ProbeResult } from '../kubelet/probe-results.ts';
import type { Probe } from '../kubelet/probe.ts';
import { prober } from '../kubelet/prober.ts';
import { restarts } from '../kubelet/restarts.ts';
import { recordHistory } from '../monitoring/pod-history.ts';
import { nodeCpu } from '../nodes/cpu.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { container, type Phase } from '../pods/container.ts';
import { podTable } from '../pods/pod-table.ts';
import { WORKLOAD } from '../pods/workload.ts';
import type { Machine } from './parts.ts';
import { fixedNodes, manualKubelets, requirePorts, standIn } from './stand-ins.ts';

const PROBES_KEPT = 140;

interface Ports extends Pick<Machine, 'cores' | 'addPod'> {
  nodes: number;
  observer: {
    /** Not read. */
    history?: unknown;
    phaseChanged(node: number, phase: Phase): void;
    probed(node: number, kind: ProbeKind, result: ProbeResult, sentMs: number): void;
    killed(node: number, failed: ProbeKind): void;
    backedOff(node: number, waitMs: number): void;
    replaced?(node: number): void;
  };
  neighbourCores(node: number): number[];
}

interface WiredPod {
  container: HandleOf<typeof container>;
  probes: Record<ProbeKind, Probe>;
  verdicts: { isReady(node: number): boolean };
  kubeletStarted(node: number): void;
  kubeletStopped(node: number): void;
  wentDown(node: number): void;
  frameOf(node: number): ProbesFrame;
}

/** `probedPods`, for a scenario that is wired by hand. */
export function addProbedPod(simulation: Simulation, ports: Ports): WiredPod {
  requirePorts('addProbedPod', ports, ['nodes', 'cores', 'addPod', 'observer', 'neighbourCores']);
  const { nodes, cores, addPod, observer } = ports;
  const table = fixedNodes(nodes);
  const history = definePart({ name: 'pod-history', title: 'Pods' }, (context) =>
    recordHistory(context, context, nodes, PROBES_KEPT),
  );
  const parts = simulation.addApart([
    ...[standIn(nodeTable, table), standIn(nodeCpu, { cores, addPod }), manualKubelets('pod')],
    ...[podTable, calicoNode, ...CONTAINER_PARTS, history],
  ]);
  const { use } = parts;
  const [kubelet, workload, { probes, killed }] = [use(kubelets), use(WORKLOAD), use(prober)];
  use(container).phaseChanged.on((node, phase) => observer.phaseChanged(node, phase));
  for (const kind of PROBE_KINDS) {
    probes[kind].probed.on((node, result, sentMs) => observer.probed(node, kind, result, sentMs));
  }
  killed.on((node, kind) => observer.killed(node, kind));
  use(restarts).backedOff.on((node, waitMs) => observer.backedOff(node, waitMs));
  workload.deleting.on((node) => observer.replaced?.(node));

  return {
    container: use(container),
    probes,
    verdicts: { isReady: (node) => workload.has(node) && workload.pod(node).isReady },
    kubeletStarted: (node) => kubelet.start(node, 'restarted'),
    kubeletStopped: kubelet.stop,
    wentDown: table.down,
    frameOf: probedPodFrames(parts, use(history), ports.neighbourCores),
  };
}
