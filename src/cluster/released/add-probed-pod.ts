import type { Message } from '../../engine/kernel.ts';
import { definePart, type HandleOf } from '../../engine/part.ts';
import { Scope } from '../../engine/scope.ts';
import type { Simulation } from '../../engine/simulation.ts';
import type { ProbesFrame } from '../assemblies/probed-pods.frame.ts';
import { calicoNode, CONTAINER_PARTS, probedPodFrames } from '../assemblies/probed-pods.ts';
import { kubelets } from '../kubelet/kubelets.ts';
import {
  PROBE_KINDS,
  PROBE_RESULTS,
  resultOf,
  type ProbeKind,
  type ProbeResult,
} from '../kubelet/probe-results.ts';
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
import {
  answeringByMessage,
  fixedNodes,
  manualKubelets,
  requirePorts,
  standIn,
} from './stand-ins.ts';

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
  container: HandleOf<typeof container> & {
    /** Negative while there is no container. */
    ageMs(node: number): number;
    /** `reply` gets an index into PROBE_RESULTS. */
    endpoint: Record<'request' | 'abandon', (node: number, reply: Message) => void>;
  };
  probes: Record<ProbeKind, Probe>;
  verdicts: { isReady(node: number): boolean; unreadyMs(node: number): number };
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

  const scope = new Scope(simulation, 'probed-pod');
  const calls = answeringByMessage(scope, use(container).server, ({ outcome }) =>
    PROBE_RESULTS.indexOf(resultOf(outcome!)),
  );
  const readinessChangedMs = scope.state(() => new Float64Array(nodes));
  workload.readinessChanged.on((node) => (readinessChangedMs[node] = scope.nowMs));
  const isReady = (node: number): boolean => workload.has(node) && workload.pod(node).isReady;

  return {
    container: {
      ...use(container),
      ageMs: (node) => (workload.isRunning(node) ? scope.nowMs - workload.pod(node).startedMs : -1),
      endpoint: {
        request: (to, reply) => calls.send({ kind: 'probe', to, timeoutMs: Infinity }, reply),
        abandon: (_, reply) => calls.abandon(reply),
      },
    },
    probes,
    verdicts: {
      isReady,
      unreadyMs: (node) => (isReady(node) ? 0 : scope.nowMs - readinessChangedMs[node]),
    },
    kubeletStarted: (node) => kubelet.start(node, 'restarted'),
    kubeletStopped: kubelet.stop,
    wentDown: table.down,
    frameOf: probedPodFrames(parts, use(history), ports.neighbourCores),
  };
}
