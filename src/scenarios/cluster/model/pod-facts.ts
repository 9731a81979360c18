import { range } from 'd3';
import { podEvents } from '../../../cluster/kubelet/events.ts';
import { PROBE_KINDS } from '../../../cluster/kubelet/probe-results.ts';
import { PROBES } from '../../../cluster/kubelet/probe.ts';
import { agentRollout } from '../../../cluster/lists/agent-rollout.ts';
import { agents } from '../../../cluster/lists/agents.ts';
import { cpuMonitor } from '../../../cluster/monitoring/cpu-monitor.ts';
import { journal } from '../../../cluster/monitoring/journal.ts';
import { podMonitor } from '../../../cluster/monitoring/pod-monitor.ts';
import {
  TELEMETRY_AGENT,
  type PodFacts,
  type ProbeSpec,
} from '../../../cluster/monitoring/snapshot.ts';
import { nodeTable } from '../../../cluster/nodes/node-table.ts';
import { podName } from '../../../cluster/pods/pod-names.ts';
import { podTable, type PodRow } from '../../../cluster/pods/pod-table.ts';
import { blankPod } from '../../../cluster/pods/pod.ts';
import { deployment } from '../../../cluster/workloads/deployment.ts';
import type { Lookup } from '../../../engine/port.ts';
import { agentNamespaceOf, API_SERVER_POD } from './control-plane-facts.ts';

export function probeSpecsOf({ use }: Lookup, instance?: string): ProbeSpec[] {
  return PROBE_KINDS.flatMap((kind) => {
    const { enabled, initialDelay, timeout, period, failureThreshold } = use(
      PROBES[kind],
      instance,
    ).settings;
    const spec = { kind, delayMs: initialDelay, timeoutMs: timeout, periodMs: period };
    return enabled ? { ...spec, failureThreshold } : [];
  });
}

function factsOfRow(parts: Lookup, row: PodRow): PodFacts {
  const { apiServers, cpuStatOf, requestCounts } = parts.use(journal);
  const { workload, slot, pod } = row;
  const { name: app, namespace, isProbed, instance } = workload.template;
  return {
    ...pod,
    name: podName(workload.template, slot, pod.createdMs),
    namespace,
    app,
    slot,
    usedCores:
      app === API_SERVER_POD.name
        ? apiServers.of(slot).cores
        : parts.use(cpuMonitor).coresOfPod(row),
    probeSpecs: isProbed ? probeSpecsOf(parts, instance) : [],
    probeResults: (isProbed && parts.find(podMonitor, instance)?.probes(slot)) || [],
    events: isProbed ? parts.use(podEvents, instance).rows(slot) : [],
    revision: (instance && parts.find(deployment, instance)?.revisionOf(slot)) || 1,
    cpuStat: cpuStatOf(row),
    requestCounts: requestCounts.of(row),
  };
}

/** They take nothing from their nodes, and so have no rows in the pod table. */
function agentPods(parts: Lookup): PodFacts[] {
  const rollout = parts.find(agentRollout);
  if (!rollout) return [];
  const { count, isUp } = parts.use(nodeTable);
  return range(count())
    .filter(rollout.hasPod)
    .map((node) => {
      const createdMs = parts.use(journal).rollouts.agentPodCreatedMs(node);
      // Nobody reports that one has gone down with its node.
      const isRunning = parts.use(agents).isRunning(node) || !isUp(node);
      return {
        ...blankPod(node, createdMs),
        ...(isRunning && { state: 'running', isReady: true, startedMs: createdMs }),
        name: podName({ name: TELEMETRY_AGENT, kind: 'DaemonSet' }, node, createdMs),
        namespace: agentNamespaceOf(parts),
        app: TELEMETRY_AGENT,
        slot: node,
        ...{ probeSpecs: [], probeResults: [], events: [], revision: 1 },
      };
    });
}

export function podFactsOf(parts: Lookup): PodFacts[] {
  const rows = parts.use(podTable).all();
  return [...rows.map((row) => factsOfRow(parts, row)), ...agentPods(parts)];
}
