// A Deployment and its ReplicaSets, after pkg/controller/deployment and pkg/controller/replicaset.
// Its calls to the API server take no time. A change of replicas during a rollout goes to the newest set.
import { shuffler, sort, sum } from 'd3';
import { definePart } from '../../engine/part.ts';
import { Signal } from '../../engine/signal.ts';
import { lostNodes } from '../control-plane/lost-nodes.ts';
import { nodeController } from '../control-plane/node-controller.ts';
import { createScheduler } from '../control-plane/scheduler.ts';
import { kubelets } from '../kubelet/kubelets.ts';
import { termination } from '../kubelet/termination.ts';
import { podStatus } from '../pods/pod-status.ts';
import { podTable } from '../pods/pod-table.ts';
import { WORKLOAD } from '../pods/workload.ts';
import { deploymentDeclaration } from './deployment.declaration.ts';
import { boundsOf, nextSizes } from './rolling-update.ts';

const PROGRESS_DEADLINE_MS = 600_000;

interface ReplicaSet {
  revision: number;
  size: number;
}

export const deployment = definePart(deploymentDeclaration, (context) => {
  const { settings } = context;
  const workload = context.use(WORKLOAD);
  const status = context.use(podStatus);
  const kubelet = context.use(kubelets);
  const { terminate } = context.use(termination);
  const chooseNode = createScheduler(context, workload);
  const { slots, name } = workload.template;
  const state = context.state(() => ({
    /** Oldest first. */
    sets: [{ revision: 1, size: settings.replicas }] as ReplicaSet[],
    revisionOf: new Uint16Array(slots),
    /** The parameter as it last was, since an autoscaler changes the replicas too. */
    replicasSet: settings.replicas,
    replicasAtStart: settings.replicas,
    pending: 0,
    isRollingOut: false,
    rolledOutMs: null as number | null,
  }));
  const wanted = context.gauge('wantedReplicas');
  const victims = context.random('victim');
  const revised = new Signal<[]>();

  const isLive = (slot: number): boolean => !workload.pod(slot).isTerminating;
  const live = (): number[] => workload.slots().filter(isLive);
  const isIn = (set: ReplicaSet, slot: number): boolean =>
    isLive(slot) && state.revisionOf[slot] === set.revision;
  const podsOf = (set: ReplicaSet): number[] => workload.slots().filter((slot) => isIn(set, slot));
  const isAvailable = (slot: number): boolean =>
    status.isReady(slot) && status.changedMs(slot) + settings.minReady <= context.nowMs;
  /** Ages are compared by their powers of two, so that those that are close tie. */
  const roughAge = (sinceMs: number): number =>
    -Math.clz32(Math.min(0x7fffffff, context.nowMs - sinceMs));

  const inDeletionOrder = (pods: number[]): number[] =>
    sort(
      pods,
      (slot) => Number(workload.pod(slot).state !== 'waiting'),
      (slot) => Number(status.isReady(slot)),
      (slot) => -workload.slotsOn(workload.pod(slot).node).filter(isLive).length,
      (slot) => (status.isReady(slot) ? roughAge(status.changedMs(slot)) : 0),
      (slot) => -workload.pod(slot).restarts,
      (slot) => -workload.pod(slot).createdMs,
    );

  /** Returns how many of its pods no node has room for. */
  function fill(set: ReplicaSet, isOld: boolean): number {
    const pods = podsOf(set);
    if (pods.length > set.size)
      inDeletionOrder(pods)
        .slice(0, pods.length - set.size)
        .forEach(terminate);
    let missing = Math.max(0, set.size - pods.length);
    for (let room = slots - workload.slots().length; missing > 0 && room > 0; missing--, room--) {
      const node = chooseNode((slot) => isIn(set, slot));
      if (node === undefined) break;
      state.revisionOf[workload.create(node, isOld)] = set.revision;
    }
    return missing;
  }

  function reconcile(isOld = false): void {
    const bounds = boundsOf(wanted.value, settings.maxSurge, settings.maxUnavailable);
    for (let hasMoved = true; hasMoved;) {
      state.pending = sum(state.sets, (set) => fill(set, isOld));
      const counts = state.sets.map((set) => ({
        ...set,
        available: podsOf(set).filter(isAvailable).length,
      }));
      const sizes = nextSizes(counts, wanted.value, bounds);
      hasMoved = sizes.some((size, set) => size !== state.sets[set].size);
      sizes.forEach((size, set) => (state.sets[set].size = size));
    }
    state.sets = state.sets.filter((set) => set.size > 0 || set === state.sets.at(-1));
    const isDone = state.sets.length === 1 && state.pending === 0 && live().every(isAvailable);
    if (!state.isRollingOut || !isDone) return;
    state.isRollingOut = false;
    state.rolledOutMs = context.nowMs;
    deadline.cancel();
    context.log('rolled-out', `The rollout of ${name} is done.`);
  }

  // As an event, so that every part has heard the news before a pod is put anywhere.
  const sync = context.timers('sync', 1, () => reconcile());
  const deadline = context.timers('deadline', 1, () =>
    context.log(
      'stalled',
      `ProgressDeadlineExceeded: the rollout of ${name} is stuck. Nothing is rolled back.`,
    ),
  );
  const progressed = context.event(() => {
    if (!state.isRollingOut) return;
    deadline.after(PROGRESS_DEADLINE_MS);
    reconcile();
  });
  const retryPending = (): void => void (state.pending > 0 && sync.after(0));

  function scale(replicas: number): void {
    wanted.set(replicas);
    reconcile();
  }

  context.onStart(() => {
    wanted.set(settings.replicas);
    reconcile(true);
  });
  context.onChange({
    after() {
      scale(settings.replicas === state.replicasSet ? wanted.value : settings.replicas);
      state.replicasSet = settings.replicas;
    },
  });
  status.changed.on((slot) => {
    if (state.isRollingOut) progressed.after(status.isReady(slot) ? settings.minReady : 0);
  });
  for (const signal of [workload.terminating, workload.deleted]) signal.on(() => sync.after(0));
  for (const signal of [kubelet.started, kubelet.conditionChanged]) signal.on(retryPending);
  context.find(nodeController)?.conditionWritten.on(retryPending);
  context.use(podTable).onWorkload(({ deleted }) => deleted.on(retryPending));
  context.find(lostNodes)?.tolerationEnded.on((node) => workload.slotsOn(node).forEach(terminate));

  context.onAction('rollOut', () => {
    revised.emit();
    state.sets.push({ revision: state.sets.at(-1)!.revision + 1, size: 0 });
    Object.assign(state, { isRollingOut: true, rolledOutMs: null });
    progressed.after(0);
  });
  context.onAction('killPods', (_, count) => {
    const running = live().filter((slot) => workload.isRunning(slot));
    for (const slot of shuffler(() => victims.next())(running).slice(0, count as number))
      workload.delete(slot);
  });
  context.onAction(
    'killPod',
    (_, slot) => workload.has(slot as number) && workload.delete(slot as number),
  );
  context.summary('rolledOutMs', () => state.rolledOutMs);

  return {
    settings,
    scale,
    /** A rollout begins. */
    revised,
    /** 0 for a revision that has been scaled away. */
    sizeOf: (revision: number): number =>
      state.sets.find((set) => set.revision === revision)?.size ?? 0,
    isRollingOut: (): boolean => state.isRollingOut,
    /** Past its progress deadline. */
    isStalled: (): boolean => state.isRollingOut && deadline.dueMs() === Infinity,
    replicasAtStart: state.replicasAtStart,
    /** The slots of the pods that are not terminating. */
    live,
    replicas: (): number => wanted.value,
    /** How many pods fit on no node. They have no row in the pod table. */
    pending: (): number => state.pending,
    revisionOf: (slot: number): number => state.revisionOf[slot],
  };
});
