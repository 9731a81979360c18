// `stampede/model`: what a lesson's figures.ts and scenario.ts may import. No Svelte, no DOM.
export {
  defineFigures,
  type Claim,
  type FigureSpec,
  type Judge,
  type RealityRow,
} from './authoring/lesson.ts';
export {
  averagesBelow,
  countsAtMost,
  exceeds,
  happensBy,
  mean,
  peak,
  staysBelow,
  summary,
  summaryOf,
  timesOf,
  trough,
  twinRatio,
  valuesOf,
} from './authoring/measures.ts';
export { defineGuide } from './authoring/guide.ts';
export type { Result } from './run/playback.ts';

export { definePart } from './engine/part.ts';
export type { Message } from './engine/kernel.ts';
export { defineScenario } from './scenarios/scenario.ts';
export type { NodeFacts, Snapshot } from './cluster/monitoring/snapshot.ts';
export { podNameOf } from './cluster/pods/pod-names.ts';
export type { Game, Incident, Remedy } from './authoring/game.ts';
export { jitter } from './cluster/jitter.ts';
export { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from './base/units.ts';
export { assumed } from './base/parameters.ts';
export { ln, normal, poissonGapMs } from './engine/distributions.ts';
export type { Pictures } from './scenarios/pictures.ts';

// Parts to build a scenario from. docs/authoring.md says what each needs.
export { createArrivals } from './cluster/arrivals.ts';
export { backoff } from './cluster/clients/backoff.ts';
export { machine } from './cluster/nodes/machine.ts';
export { callers } from './cluster/service/callers.ts';
export { database } from './cluster/service/database.ts';
export { network } from './cluster/service/network.ts';
export { neighbours } from './cluster/workloads/neighbours.ts';
export { webApp } from './cluster/workloads/web-app.ts';

// Groups of parts that come wired to each other. List a group's `…_PARTS` among the scenario's.
export { addNode, NODE_PARTS } from './cluster/assemblies/worker-node.ts';
export { addHeartbeats, HEARTBEAT_PARTS } from './cluster/assemblies/heartbeats.ts';
export { addProbedPod, POD_PARTS } from './cluster/assemblies/probed-pods.ts';
export { addMetadata, METADATA_PARTS } from './cluster/assemblies/metadata.ts';
export { addService, SERVICE_PARTS } from './cluster/assemblies/retried-service.ts';
