// `stampede/model`: what a lesson's figures.ts and scenario.ts may import. No Svelte, no DOM.
export {
  defineFigures,
  type Claim,
  type FigureSpec,
  type Judge,
  type RealityRow,
} from './run/lesson.ts';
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
} from './run/measures.ts';
export { defineGuide } from './run/guide.ts';
export type { Result } from './run/playback.ts';

export { definePart } from './engine/part.ts';
export type { Message } from './engine/kernel.ts';
export { defineScenario } from './scenarios/scenario.ts';
export type { NodeFacts, Snapshot } from './scenarios/cluster/snapshot.ts';
export { podNameOf } from './scenarios/cluster/pod-names.ts';
export type { Game, Incident, Remedy } from './run/game.ts';
export { jitter } from './cluster/jitter.ts';
export { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from './engine/units.ts';
export { assumed } from './engine/parameters.ts';
export { ln, normal, poissonGapMs } from './engine/distributions.ts';
export type { Pictures } from './scenarios/pictures.ts';

// Parts to build a scenario from. docs/authoring.md says what each needs.
export { createArrivals } from './cluster/arrivals.ts';
export { backoff } from './cluster/clients/backoff.ts';
export { machine } from './cluster/node/machine.ts';
export { callers } from './cluster/service/callers.ts';
export { database } from './cluster/service/database.ts';
export { network } from './cluster/service/network.ts';
export { neighbours } from './cluster/workloads/neighbours.ts';
export { webApp } from './cluster/workloads/web-app.ts';

// Groups of parts that come wired to each other. List a group's `…_PARTS` among the scenario's.
export { addNode, NODE_PARTS } from './scenarios/cgroup-leak/assembly.ts';
export { addHeartbeats, HEARTBEAT_PARTS } from './scenarios/heartbeats/assembly.ts';
export { addProbedPod, POD_PARTS } from './scenarios/probes/assembly.ts';
export { addMetadata, METADATA_PARTS } from './scenarios/reload-storm/assembly.ts';
export { addService, SERVICE_PARTS } from './scenarios/retry-storm/assembly.ts';
