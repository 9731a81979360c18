import { asPort, definePart } from '../../engine/part.ts';
import { CALL_DELAY, type ApiCallKind, type Channel } from '../control-plane/api-channel.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { cadvisor } from './cadvisor.ts';
import { kubeletProcess } from './process.ts';

const NOBODY = -1;

/** Makes a heartbeat wait in the kubelet's run queue before it leaves the node. */
export const heartbeatDelay = asPort(
  CALL_DELAY,
  definePart(
    {
      name: 'heartbeat',
      title: 'Heartbeats',
      parameters: {
        turns: {
          kind: 'count',
          label: 'Turns for a heartbeat',
          help: 'How many times it goes through the kubelet’s run queue before it is sent.',
          default: '6',
          min: '1',
          max: '1000',
          basis: 'assumed',
        },
      },
    },
    (context) => {
      const nodes = context.use(nodeTable).capacity;
      // Built first, so that a new kubelet's first heartbeat waits behind its visit to every cgroup.
      context.find(cadvisor);
      const { addGoroutine } = context.use(kubeletProcess);
      return {
        through(name: string, channel: Channel): Channel {
          const takeTurns = addGoroutine(name);
          const calls = context.state(
            () => ({
              kind: new Array<ApiCallKind>(nodes).fill('read'),
              reply: new Int32Array(nodes),
            }),
            name,
          );
          const send = context.event((node) => {
            if (calls.reply[node] !== NOBODY)
              channel.call(node, calls.kind[node], calls.reply[node]);
          });
          return {
            call(node, kind, reply) {
              calls.kind[node] = kind;
              calls.reply[node] = reply;
              takeTurns(node, context.settings.turns, send.for(node));
            },
            cancel(node) {
              calls.reply[node] = NOBODY;
              channel.cancel(node);
            },
          };
        },
      };
    },
  ),
);
