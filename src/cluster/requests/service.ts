// A Service, after kube-proxy's iptables mode. It learns of a pod's readiness at once.
import { provide, type AnyPart } from '../../engine/part.ts';
import { container } from '../pods/container.ts';
import { WORKLOAD } from '../pods/workload.ts';
import { SERVER } from './callers.ts';
import { answer, type Server } from './request.ts';

/** Sends each request to one of the instance's Ready pods at random. With none, it refuses. */
export function serviceFor(instance: string): AnyPart<Server> {
  return provide(SERVER, (context) => {
    const workload = context.use(WORKLOAD, instance);
    const { server } = context.use(container, instance);
    const choices = context.random('pod');
    return {
      ...server,
      receive(request) {
        const ready = workload.slots().filter((slot) => workload.pod(slot).isReady);
        if (ready.length === 0) return answer(context, request, 'refused');
        request.to = ready[Math.floor(choices.between(0, ready.length))];
        server.receive(request);
      },
    };
  });
}
