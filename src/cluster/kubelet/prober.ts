// What the probes' verdicts mean for a container, after pkg/kubelet/prober/prober_manager.go.
import { scaled } from '../../engine/meters.ts';
import { definePart } from '../../engine/part.ts';
import { PROBE_KINDS, type ProbeKind } from '../probing.ts';
import type { Probe } from './probe.ts';

interface Ports {
  nodes: number;
  probes: Record<ProbeKind, Probe>;
  /** Negative while there is no container. */
  containerAgeMs(node: number): number;
  kill(node: number, failed: ProbeKind): void;
}

export const prober = definePart(
  {
    name: 'prober',
    title: 'Prober',
    metrics: {
      readyPercent: { label: 'Time the pod is Ready', unit: '%', actor: 'pod', perNode: true },
    },
  },
  (context, ports: Ports) => {
    const { nodes, probes } = ports;
    const state = context.state(() => ({
      hasStartedUp: new Uint8Array(nodes),
      isReady: new Uint8Array(nodes),
      readinessChangedMs: new Float64Array(nodes),
    }));
    const ready = context.unchartedGauge('ready');
    const each = (call: (probe: Probe) => void): void =>
      PROBE_KINDS.forEach((kind) => call(probes[kind]));

    function setReady(node: number, isReady: boolean): void {
      if (state.isReady[node] === Number(isReady)) return;
      state.isReady[node] = Number(isReady);
      state.readinessChangedMs[node] = context.nowMs;
      ready.add(isReady ? 1 : -1);
    }

    function startedUp(node: number): void {
      state.hasStartedUp[node] = 1;
      probes.startup.hold(node);
      if (!probes.readiness.settings.enabled) setReady(node, true);
    }

    context.integral(
      'readyPercent',
      () => (100 * ready.integral()) / nodes,
      scaled(ready, () => 100 / nodes),
    );

    return {
      kubeletStarted(node: number): void {
        each((probe) => probe.start(node));
        if (state.hasStartedUp[node]) probes.startup.hold(node);
        // It remembers no results, and readiness begins as failing.
        if (probes.readiness.settings.enabled) setReady(node, false);
      },
      kubeletStopped: (node: number): void => each((probe) => probe.stop(node)),
      containerStarted(node: number): void {
        each((probe) => probe.containerStarted(node));
        if (!probes.startup.settings.enabled) startedUp(node);
      },
      containerExited(node: number): void {
        state.hasStartedUp[node] = 0;
        setReady(node, false);
      },
      /** The container's age as this probe sees it: the others wait for the startup probe. */
      ageFor: (kind: ProbeKind, node: number): number =>
        kind === 'startup' || state.hasStartedUp[node] ? ports.containerAgeMs(node) : -1,
      decided(kind: ProbeKind, node: number, isPassing: boolean): void {
        if (kind === 'readiness') return setReady(node, isPassing);
        if (isPassing) return kind === 'startup' ? startedUp(node) : undefined;
        probes[kind].hold(node);
        ports.kill(node, kind);
      },
      isReady: (node: number): boolean => state.isReady[node] === 1,
      /** Zero while it is Ready. */
      unreadyMs: (node: number): number =>
        state.isReady[node] ? 0 : context.nowMs - state.readinessChangedMs[node],
    };
  },
);
