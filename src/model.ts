// `stampede/model`: what a lesson's figures.ts and scenario.ts may import. No Svelte, no DOM.
export {
  defineFigures,
  type Claim,
  type FigureSpec,
  type Judge,
  type RealityRow,
} from './authoring/lesson.ts';
export {
  averagesAbove,
  averagesBelow,
  countsAtMost,
  endsAtMost,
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

export { asPort, definePart, named, onlyIf, provide } from './engine/part.ts';
export { openPolicy } from './engine/policy.ts';
export { definePort } from './engine/port.ts';
export { Signal } from './engine/signal.ts';
export type { Journey } from './engine/journeys.ts';
export type { Message } from './engine/kernel.ts';
export { defineScenario } from './scenarios/scenario.ts';
export { defineSystem } from './scenarios/system.ts';
export type { NodeFacts, PodFacts, Snapshot } from './cluster/monitoring/snapshot.ts';
export { podNameOf } from './cluster/pods/pod-names.ts';
export type { Chain, Game, Incident, LoggedChange, Remedy, Trigger } from './authoring/game.ts';
export { jitter } from './cluster/kubelet/jitter.ts';
export { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from './base/units.ts';
export { plural, t } from './base/messages.ts';
export { assumed } from './base/parameters.ts';
export { ln, normal, poissonGapMs } from './engine/distributions.ts';
export type { Pictures } from './scenarios/picture-frames.ts';

// Parts to build a scenario from. docs/models.md says what each needs.
export { nodeTable } from './cluster/nodes/node-table.ts';
export { nodeCpu } from './cluster/nodes/cpu.ts';
export { nodeMemory } from './cluster/nodes/memory.ts';
export { reboots } from './cluster/nodes/reboots.ts';
export { kubelets } from './cluster/kubelet/kubelets.ts';
export { podTable } from './cluster/pods/pod-table.ts';
export { WORKLOAD } from './cluster/pods/workload.ts';
export { container } from './cluster/pods/container.ts';
export { app } from './cluster/workloads/app.ts';
export { pacer } from './cluster/metadata/reload-limiter.ts';
export { cpuMonitor } from './cluster/monitoring/cpu-monitor.ts';
export { nodeMonitor } from './cluster/monitoring/node-monitor.ts';
export { narration } from './cluster/monitoring/narration.ts';
export {
  releasedBackoff as backoff,
  releasedNeighbours as neighbours,
} from './cluster/released/parts.ts';
export {
  releasedCallers as callers,
  releasedDatabase as database,
  releasedNetwork as network,
} from './cluster/released/request-parts.ts';

// The request path.
export { createArrivals } from './cluster/requests/arrivals.ts';
export { SERVER } from './cluster/requests/calls.ts';
export { Client } from './cluster/requests/client.ts';
export { answer, type Request, type Server } from './cluster/requests/request.ts';
export { createThreadServer } from './cluster/requests/thread-server.ts';

// Groups of parts, with their pictures.
export { swap } from './cluster/assemblies/assembly.ts';
export { heartbeats } from './cluster/assemblies/heartbeats.ts';
export { informers } from './cluster/assemblies/informers.ts';
export { metadataHosts } from './cluster/assemblies/metadata.ts';
export { deploymentNamed, serviceFor } from './cluster/assemblies/deployment.ts';
export { probedPods } from './cluster/assemblies/probed-pods.ts';
export { retriedService } from './cluster/assemblies/retried-service.ts';
export { systemParts } from './cluster/assemblies/system.ts';
export { workerNode } from './cluster/assemblies/worker-node.ts';

// For scenarios that are wired by hand, as the first release had them.
export { machine, webApp } from './cluster/released/parts.ts';
export { addNode } from './cluster/released/add-node.ts';
export { addHeartbeats } from './cluster/released/add-heartbeats.ts';
export { addProbedPod } from './cluster/released/add-probed-pod.ts';
export { addMetadata, addService, SERVICE_PARTS } from './cluster/released/add-services.ts';
export { WORKER_NODE_PARTS as NODE_PARTS } from './cluster/assemblies/worker-node.ts';
export { HEARTBEAT_PARTS } from './cluster/assemblies/heartbeats.ts';
export { CONTAINER_PARTS as POD_PARTS } from './cluster/assemblies/probed-pods.ts';
export { METADATA_PARTS } from './cluster/assemblies/metadata.ts';
