// What a scenario that is wired by hand could do with the first release's parts.
import { expect, test } from 'vitest';
import * as model from '../../src/model.ts';
import { playerOfOwn } from '../support/scenarios.ts';

const { addHeartbeats, addNode, addProbedPod, definePart, machine, neighbours, network } = model;
const ignore = () => {};
const always = () => true;
const frameAfter = (spec, parts, wire) => playerOfOwn({ parts, wire })(spec).frame();
/** Gives a test a context of its own. */
const own = definePart({ name: 'own', title: 'Own' }, (context) => context);

test('neighbours ask whether their node is up', () => {
  const set = { 'neighbours.arriveAt': '30s', 'neighbours.swing': 0 };
  const cores = frameAfter({ until: '2m', set }, [machine, neighbours, own], (simulation) => {
    const context = simulation.add(own);
    const isNodeUp = (node) => (node === 0 ? context.nowMs > 10_000 : context.nowMs < 60_000);
    const batch = simulation.add(neighbours, {
      ...simulation.add(machine, { nodes: 2 }),
      nodes: 2,
      isNodeUp,
    });
    return () => [0, 1].map((node) => batch.coresOfEach(node)[0]);
  });
  expect(cores).toEqual([0.5, 0]);
});

test('a network hands a lesson’s own server its backlog', () => {
  const received = [];
  frameAfter({ until: '5s', at: ['0:network.outage=2s'] }, [network, own], (simulation) => {
    const link = simulation.add(network, {
      receive: ignore,
      receiveAll: (all) => received.push(all),
    });
    const context = simulation.add(own);
    const send = context.event(() => link.send({ id: 7, deadlineMs: Infinity, isRetry: false }));
    context.onStart(() => send.at(1000));
    return () => link.held();
  });
  expect(received).toMatchObject([{ abandoned: 0, wanted: [{ id: 7 }], first: 0 }]);
});

test('a lesson can add a pod called web, call the API server, and probe the container', () => {
  const parts = [own, ...model.NODE_PARTS, ...model.HEARTBEAT_PARTS, ...model.POD_PARTS];
  const replies = [];
  const readings = frameAfter({ until: '5s' }, parts, (simulation) => {
    const nodes = 1;
    const host = addNode(simulation, {
      ...{ nodes, otherPods: 1, exists: always, isUp: always, conditionOf: () => 'Ready' },
      ...{ healthChanged: ignore, pressureChanged: ignore },
    });
    host.addPod('web', 'Burstable');
    const { server } = addHeartbeats(simulation, {
      nodes,
      through: host.queue.through,
      isHealthy: always,
      reported: ignore,
    });
    const observer = { phaseChanged: ignore, probed: ignore, killed: ignore, backedOff: ignore };
    const pod = addProbedPod(simulation, { ...host, nodes, observer, neighbourCores: () => [] });
    const context = simulation.add(own);
    const reply = context.event((caller, value) => replies.push([caller, value, context.nowMs]));
    context.onStart(() => {
      pod.kubeletStarted(0);
      pod.container.endpoint.request(0, reply.for(0));
      server.submit('status-write', 10_000, reply.for(1));
    });
    return () => [pod.container.ageMs(0), pod.container.requestCores(0), pod.verdicts.unreadyMs(0)];
  });
  expect(replies).toEqual([
    [0, 1, 0],
    [1, 0, 560],
  ]);
  expect(readings).toEqual([5000, 0.01, 0]);
});
