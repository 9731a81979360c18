import type { Scope } from '../../engine/scope.ts';
import { Signal } from '../../engine/signal.ts';

const [NOT_JOINED, RUNNING, STOPPED] = [0, 1, 2];

/** One that is `settled` was running before the run began. */
export type KubeletStart = 'settled' | 'joined' | 'restarted';

/** Which kubelets run, and the signals that all the parts of a kubelet follow. */
export class KubeletStates {
  /** A kubelet that has reported before the run began has a `lastReportMs`. */
  readonly started = new Signal<[node: number, how: KubeletStart, lastReportMs?: number]>();
  readonly stopped = new Signal<[node: number]>();
  /** Something that the node's status reports has changed. */
  readonly conditionChanged = new Signal<[node: number, condition: 'memory' | 'health']>();
  readonly healthChecks: ((node: number) => boolean)[] = [];
  private readonly states: Uint8Array;

  constructor(scope: Scope, nodes: number) {
    this.states = scope.state(() => new Uint8Array(nodes));
  }

  readonly start = (node: number, how: KubeletStart, lastReportMs?: number): void => {
    this.stop(node);
    this.states[node] = RUNNING;
    this.started.emit(node, how, lastReportMs);
  };

  readonly stop = (node: number): void => {
    if (!this.isRunning(node)) return;
    this.states[node] = STOPPED;
    this.stopped.emit(node);
  };

  readonly hasJoined = (node: number): boolean => this.states[node] !== NOT_JOINED;
  readonly isRunning = (node: number): boolean => this.states[node] === RUNNING;
  readonly isHealthy = (node: number): boolean => this.healthChecks.every((passes) => passes(node));
}
