// One probe of one container, after pkg/kubelet/prober/worker.go.
import { definePart } from '../../engine/part.ts';
import type { Context } from '../../engine/context.ts';
import { OUTCOMES, type Endpoint, type Outcome } from '../probing.ts';
import { probeDeclaration } from './probe.declaration.ts';

const NONE_IN_FLIGHT = -1;

interface Ports {
  nodes: number;
  endpoint: Endpoint;
  /** Negative while there is nothing to probe. */
  containerAgeMs(node: number): number;
  probed(node: number, outcome: Outcome, sentMs: number): void;
  /** After every pass, and every failure that reaches the threshold. */
  decided(node: number, isPassing: boolean): void;
}

export interface Probe {
  settings: Context<ReturnType<typeof probeDeclaration>>['settings'];
  start(node: number): void;
  stop(node: number): void;
  /** Skips its ticks until the next container, and forgets its failures. */
  hold(node: number): void;
  containerStarted(node: number): void;
  failures(node: number): number;
  /** Negative unless it is waiting for an answer. */
  sentMs(node: number): number;
}

function buildProbe(context: Context<ReturnType<typeof probeDeclaration>>, ports: Ports): Probe {
  const { settings } = context;
  const { nodes, endpoint } = ports;
  const state = context.state(() => ({
    failures: new Uint32Array(nodes),
    sentMs: new Float64Array(nodes).fill(NONE_IN_FLIGHT),
    isOnHold: new Uint8Array(nodes),
    /** A Go ticker keeps one tick for a receiver that is busy. */
    hasMissedTick: new Uint8Array(nodes),
  }));
  const phases = context.random('phase', nodes);

  const ticker = context.timers('tick', nodes, (node) => {
    ticker.after(settings.period, node);
    if (state.sentMs[node] === NONE_IN_FLIGHT) probe(node);
    else state.hasMissedTick[node] = 1;
  });

  function probe(node: number): void {
    state.hasMissedTick[node] = 0;
    if (state.isOnHold[node] || ports.containerAgeMs(node) < settings.initialDelay) return;
    state.sentMs[node] = context.nowMs;
    deadline.after(settings.timeout, node);
    endpoint.request(node, answered.for(node));
  }

  const answered = context.event((node, outcome) => conclude(node, OUTCOMES[outcome]));
  const deadline = context.timers('deadline', nodes, (node) => {
    endpoint.abandon(node, answered.for(node));
    conclude(node, 'timeout');
  });

  function conclude(node: number, outcome: Outcome): void {
    const sentMs = state.sentMs[node];
    const hasPassed = outcome === 'passed';
    state.sentMs[node] = NONE_IN_FLIGHT;
    deadline.cancel(node);
    state.failures[node] = hasPassed ? 0 : state.failures[node] + 1;
    ports.probed(node, outcome, sentMs);
    if (hasPassed || state.failures[node] >= settings.failureThreshold) {
      ports.decided(node, hasPassed);
    }
    if (state.hasMissedTick[node]) probe(node);
  }

  return {
    settings,
    start(node) {
      state.failures[node] = state.isOnHold[node] = state.hasMissedTick[node] = 0;
      // Whole milliseconds, so that ages and waits measured between ticks are exact.
      if (settings.enabled)
        ticker.after(Math.floor(phases.between(0, settings.period, node)), node);
    },
    stop(node) {
      ticker.cancel(node);
      deadline.cancel(node);
      endpoint.abandon(node, answered.for(node));
      state.sentMs[node] = NONE_IN_FLIGHT;
    },
    hold(node) {
      state.isOnHold[node] = 1;
      state.failures[node] = 0;
    },
    containerStarted: (node) => void (state.isOnHold[node] = 0),
    failures: (node) => state.failures[node],
    sentMs: (node) => state.sentMs[node],
  };
}

export const startupProbe = definePart(probeDeclaration('startup'), buildProbe);
export const livenessProbe = definePart(probeDeclaration('liveness'), buildProbe);
export const readinessProbe = definePart(probeDeclaration('readiness'), buildProbe);
