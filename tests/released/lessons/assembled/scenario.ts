import {
  addHeartbeats,
  addMetadata,
  addNode,
  addProbedPod,
  addService,
  backoff,
  callers,
  createArrivals,
  database,
  definePart,
  defineScenario,
  HEARTBEAT_PARTS,
  machine,
  METADATA_PARTS,
  neighbours,
  network,
  NODE_PARTS,
  POD_PARTS,
  SERVICE_PARTS,
  webApp,
  type Pictures,
} from 'stampede/model';

type Simulation = Parameters<typeof addService>[0];

const nodes = 3;
const all = Array.from({ length: nodes }, (_, node) => node);
const always = (): boolean => true;
const ignore = (): void => {};

/** Starts every node, and then changes the metadata now and then. */
const operator = definePart(
  {
    name: 'operator',
    title: 'Operator',
    parameters: {
      wiring: {
        kind: 'choice',
        label: 'Wiring',
        help: 'Whole assemblies, or single parts.',
        options: ['assemblies', 'parts'],
        default: 'assemblies',
        basis: 'method',
      },
    },
  },
  (context) => {
    const state = context.state(() => ({ version: 0 }));
    return {
      wiring: context.settings.wiring,
      version: () => state.version,
      run(start: (node: number) => void, changed: (node: number) => void): void {
        const change = (): void => {
          state.version += 1;
          all.forEach(changed);
        };
        context.onStart(() => all.forEach(start));
        context.onStart(createArrivals(context, 1, () => 0.2, change));
      },
    };
  },
);

function wireAssemblies(
  simulation: Simulation,
  { version, run }: ReturnType<typeof operator.build>,
): () => Pictures {
  const host = addNode(simulation, {
    nodes,
    otherPods: 1,
    exists: always,
    isUp: always,
    conditionOf: (node) => heartbeats.controller.condition(node),
    healthChanged: (node) => heartbeats.status.change(node),
    pressureChanged: ignore,
  });
  const { cores, addPod } = host;
  const heartbeats = addHeartbeats(simulation, {
    nodes,
    through: host.queue.through,
    isHealthy: host.pleg.isHealthy,
    reported: ignore,
  });
  const batch = simulation.add(neighbours, { nodes, cores, addPod, isNodeUp: always });
  const pod = addProbedPod(simulation, {
    nodes,
    cores,
    addPod,
    neighbourCores: batch.coresOfEach,
    observer: {
      // Only the built-in stage reads it.
      history: undefined as never,
      phaseChanged: ignore,
      probed: ignore,
      killed: ignore,
      backedOff: ignore,
    },
  });
  const metadata = addMetadata(simulation, {
    hosts: nodes,
    cgroups: { metadata: host.addService('metadata'), dns: host.addService('dns') },
    serverVersion: version,
    observer: { noticed: ignore, began: ignore, applied: ignore, rebuilt: ignore },
  });
  const web = host.addService('web');
  simulation.add(webApp, { nodes, cgroup: web, isNodeUp: always });
  const service = addService(simulation, ignore);
  run(
    (node) => {
      host.kubeletStarted(node);
      pod.kubeletStarted(node);
      heartbeats.start(node);
    },
    (node) => {
      metadata.serverChanged(node);
      metadata.notify(node, version());
    },
  );

  return () => ({
    nodes: {
      cores,
      key: { pod: 'web', metadata: 'metadata' },
      nodes: all.map((node) => ({
        name: `node-${node}`,
        says: `is ${host.frameOf(node).condition}, with ${service.frameOf().waiting} calls waiting`,
        uses: [
          { actor: 'pod', cores: web.cores(node) + pod.container.cgroup.cores(node) },
          { actor: 'metadata', cores: metadata.stateOf(node).metadata },
        ],
      })),
    },
  });
}

function wireParts(simulation: Simulation): () => Pictures {
  const { addService: addUnit } = simulation.add(machine, { nodes });
  simulation.add(webApp, { nodes, cgroup: addUnit('web'), isNodeUp: always });
  const server = simulation.add(database, {
    answer: (id, isSuccess): void => clients.answer(id, isSuccess),
  });
  const { send } = simulation.add(network, server);
  const nextSleepMs = simulation.add(backoff, { actors: 1 });
  const clients = simulation.add(callers, { send, nextSleepMs, timedOut: ignore });

  return () => ({
    queue: {
      titles: ['Callers', 'Queue', 'Database'],
      clients: [{ name: 'callers', actor: 'request' }],
      queue: [],
      length: server.queued(),
      progress: server.progress(),
    },
  });
}

export default defineScenario({
  title: 'Assembled',
  summary: 'Three nodes with all that can be imported.',
  modelVersion: 1,
  parts: [
    ...[operator, neighbours, webApp],
    ...[...NODE_PARTS, ...HEARTBEAT_PARTS, ...POD_PARTS, ...METADATA_PARTS, ...SERVICE_PARTS],
  ],
  shortNames: { outage: 'network.outage', load: 'callers.load' },
  defaults: {
    'callers.load': '20',
    'database.capacity': '30',
    'app.load': '200m',
    'metadata.reloadCost': '100ms',
    'liveness.enabled': 'true',
  },
  assumed: ['callers.load'],
  run: { until: '2m' },
  wire(simulation) {
    const handle = simulation.add(operator);
    return handle.wiring === 'parts' ? wireParts(simulation) : wireAssemblies(simulation, handle);
  },
});
