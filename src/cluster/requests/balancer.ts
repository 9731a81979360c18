// A Service's proxy. There is one, which sees all of the traffic. Slow start follows Envoy's.
import { assumed } from '../../base/parameters.ts';
import { definePart } from '../../engine/part.ts';
import { openPolicy } from '../../engine/policy.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { PROGRAM, WORKLOAD } from '../pods/workload.ts';
import { BALANCERS, createBalancers } from './balancing.ts';
import { endpoints } from './endpoints.ts';
import { answer, type Request } from './request.ts';

/** A request's `to`, until it has been given to a pod. */
export const NO_POD = -1;
const LEAST_WEIGHT = 0.1;

export const balancer = definePart(
  {
    name: 'balancer',
    title: 'Service',
    parameters: {
      policy: {
        kind: 'choice',
        label: 'Balancer',
        help: 'Two choices compares the requests in flight to two random pods. Least request looks at them all.',
        options: BALANCERS,
        default: 'random',
        basis: 'sourced',
        live: 'cluster',
      },
      connections: assumed('count', 'Kept-alive connections', '0', {
        help: 'Requests share this many, and each stays with its pod until that closes it. At 0 each request is balanced.',
        zeroMeans: 'off',
        min: '0',
        max: '10000',
      }),
      slowStart: {
        kind: 'duration',
        label: 'Slow start',
        help: 'A pod that turns Ready gets a tenth of the weight, which grows to all of it over this long.',
        zeroMeans: 'off',
        default: '0',
        min: '0',
        max: '10m',
        basis: 'sourced',
        upstream: 'slow_start_window',
        live: 'cluster',
      },
      code: {
        kind: 'code',
        policy: 'balancer',
        label: 'Balancer policy',
        help: '`replicas` are the pods in service, each with its `inFlight` requests. Return the index of the one to send this request to.',
        starter: 'export default ({ replicas, random, memory }) => {\n  return 0;\n};',
        default: '',
        basis: 'method',
      },
    },
  },
  (context) => {
    const { settings } = context;
    const { isUp } = context.use(nodeTable);
    const workload = context.use(WORKLOAD);
    const listed = context.use(endpoints);
    const { server } = context.use(PROGRAM);
    const { slots, name } = workload.template;
    const state = context.state(() => ({
      inFlight: new Uint32Array(slots),
      sent: new Float64Array(slots),
      failed: new Float64Array(slots),
      podOfConnection: new Int32Array(settings.connections).fill(NO_POD),
    }));
    const { inFlight, podOfConnection } = state;
    const draws = context.random('connection');

    const policy = openPolicy<number>(context, {
      name: 'balancer',
      source: settings.code,
      returns: 'replica',
      draws,
    });

    function weight(slot: number): number {
      if (settings.slowStart === 0) return 1;
      const share = (context.nowMs - listed.readySinceMs(slot)) / settings.slowStart;
      return Math.max(LEAST_WEIGHT, Math.min(1, share));
    }
    const balancers = createBalancers(context, {
      slots,
      weight,
      inFlight: (slot) => inFlight[slot],
    });

    function closeConnectionsTo(slot: number): void {
      podOfConnection.forEach((pod, at) => pod === slot && (podOfConnection[at] = NO_POD));
    }
    const isCutOff = (slot: number): boolean =>
      workload.has(slot) && !isUp(workload.pod(slot).node);

    function send(request: Request, slot: number, isThere: boolean): void {
      request.to = slot;
      inFlight[slot] += 1;
      state.sent[slot] += 1;
      if (!isThere) answer(context, request, 'refused');
      else if (!isCutOff(slot)) server.receive(request);
    }

    for (const signal of [workload.sigterm, workload.deleting]) signal.on(closeConnectionsTo);
    // A dead node closes nothing. Its connections are given up only when a request times out.
    workload.exited.on((slot, reason) => reason !== 'NodeDown' && closeConnectionsTo(slot));

    return {
      name,
      receive(request: Request): void {
        request.to = NO_POD;
        const keepsAlive = settings.connections > 0;
        const connection = keepsAlive ? Math.floor(draws.between(0, settings.connections)) : 0;
        if (keepsAlive && podOfConnection[connection] !== NO_POD)
          return send(request, podOfConnection[connection], true);
        const pods = listed.usable();
        if (pods.length === 0) return answer(context, request, 'refused');
        const slot = policy
          ? pods[policy({ replicas: pods.map((each) => ({ inFlight: inFlight[each] })) })]
          : balancers[settings.policy](pods);
        if (keepsAlive) podOfConnection[connection] = slot;
        send(request, slot, !listed.isStale(slot));
      },
      abandon(request: Request): void {
        if (request.to !== NO_POD) server.abandon?.(request);
      },
      ended({ to: slot, outcome }: Request): void {
        if (slot === NO_POD) return;
        inFlight[slot] -= 1;
        if (outcome === 'ok') return;
        state.failed[slot] += 1;
        if (outcome === 'refused' || isCutOff(slot)) closeConnectionsTo(slot);
      },
      sent: (slot: number): number => state.sent[slot],
      failed: (slot: number): number => state.failed[slot],
    };
  },
);
