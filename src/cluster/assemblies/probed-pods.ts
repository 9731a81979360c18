// A pod on every node, with all that the kubelet does about it: probes, kills, back-off and events.
import { podEvents } from '../kubelet/events.ts';
import { livenessProbe, readinessProbe, startupProbe, type Probe } from '../kubelet/probe.ts';
import { prober } from '../kubelet/prober.ts';
import { restarts } from '../kubelet/restarts.ts';
import type { AddPod } from '../nodes/machine.ts';
import { PROBE_KINDS, type Outcome, type ProbeKind } from '../probing.ts';
import { daemon, type Phase } from '../workloads/daemon.ts';
import type { HandleOf } from '../../engine/part.ts';
import type { Simulation } from '../../engine/simulation.ts';
import type { ProbesFrame } from './probed-pods.frame.ts';
import type { History } from '../monitoring/pod-history.ts';
import { BACK_OFF, killing, STARTING, unhealthy } from '../kubelet/event-messages.ts';

export const POD_PARTS = [
  daemon,
  livenessProbe,
  readinessProbe,
  startupProbe,
  prober,
  restarts,
  podEvents,
];

/** The probes of calico-node in kops 1.14.0. */
export const CALICO_PROBES = {
  'liveness.enabled': 'true',
  'liveness.initialDelay': '10s',
  'liveness.failureThreshold': '6',
  'readiness.enabled': 'true',
};

/** Whoever keeps the history that the stage draws. */
export interface PodObserver {
  history: History;
  phaseChanged(node: number, phase: Phase): void;
  probed(node: number, kind: ProbeKind, outcome: Outcome, sentMs: number): void;
  killed(node: number, failed: ProbeKind): void;
  backedOff(node: number, waitMs: number): void;
  replaced?(node: number): void;
}

interface Ports {
  nodes: number;
  cores: number;
  addPod: AddPod;
  observer: PodObserver;
  neighbourCores(node: number): number[];
}

export interface ProbedPod {
  container: HandleOf<typeof daemon>;
  probes: Record<ProbeKind, Probe>;
  verdicts: HandleOf<typeof prober>;
  kubeletStarted(node: number): void;
  kubeletStopped(node: number): void;
  wentDown(node: number): void;
  frameOf(node: number): ProbesFrame;
}

export function addProbedPod(simulation: Simulation, ports: Ports): ProbedPod {
  const { nodes, addPod, observer } = ports;
  const events = simulation.add(podEvents, { nodes });
  const container = simulation.add(daemon, { nodes, addPod, phaseChanged: observer.phaseChanged });

  const addProbe = (kind: ProbeKind, part: typeof livenessProbe): Probe =>
    simulation.add(part, {
      nodes,
      endpoint: container.endpoint,
      containerAgeMs: (node) => verdicts.ageFor(kind, node),
      probed(node, outcome, sentMs) {
        observer.probed(node, kind, outcome, sentMs);
        if (outcome !== 'passed') events.record(node, unhealthy(kind, outcome));
      },
      decided: (node, isPassing) => verdicts.decided(kind, node, isPassing),
    });
  const probes = {
    startup: addProbe('startup', startupProbe),
    liveness: addProbe('liveness', livenessProbe),
    readiness: addProbe('readiness', readinessProbe),
  };
  const verdicts = simulation.add(prober, {
    nodes,
    probes,
    containerAgeMs: container.ageMs,
    kill(node, failed) {
      if (!lifecycle.kill(node)) return;
      observer.killed(node, failed);
      events.record(node, killing(failed));
    },
  });
  const lifecycle = simulation.add(restarts, {
    nodes,
    startContainer(node) {
      for (const event of STARTING) events.record(node, event);
      container.start(node);
      verdicts.containerStarted(node);
    },
    containerExited(node) {
      container.exit(node);
      verdicts.containerExited(node);
    },
    podReplaced(node) {
      events.podReplaced(node);
      observer.replaced?.(node);
    },
    backedOff(node, waitMs) {
      observer.backedOff(node, waitMs);
      events.record(node, BACK_OFF);
    },
  });

  return {
    container,
    probes,
    verdicts,
    kubeletStarted(node) {
      events.kubeletStarted(node);
      verdicts.kubeletStarted(node);
      lifecycle.kubeletStarted(node);
    },
    kubeletStopped(node) {
      verdicts.kubeletStopped(node);
      lifecycle.kubeletStopped(node);
    },
    wentDown: lifecycle.powerLost,
    frameOf: (node) => ({
      cores: ports.cores,
      neighbourCores: ports.neighbourCores(node),
      container: {
        requestCores: container.requestCores(node),
        limitCores: container.limitCores(node),
        isReady: verdicts.isReady(node),
        restarts: lifecycle.count(node),
        neededCores: container.settings.backgroundLoad,
        startupWorkMs: container.settings.startupWork,
        backlogMs: container.backlogMs(node),
      },
      probes: PROBE_KINDS.filter((kind) => probes[kind].settings.enabled).map((kind) => ({
        kind,
        periodMs: probes[kind].settings.period,
        failures: probes[kind].failures(node),
        failureThreshold: probes[kind].settings.failureThreshold,
        sentMs: probes[kind].sentMs(node),
      })),
      history: observer.history.probes(node),
      stretches: observer.history.stretches(node),
      events: events.rows(node),
    }),
  };
}
