import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copyOf, footprintOf } from '../../../engine/plain-data.ts';
import { Inboxes } from './inbox.ts';

const NODES = 5;

function open(restored?) {
  let state = restored;
  const inboxes = new Inboxes({ state: (create) => (state ??= create()) }, NODES);
  return { inboxes, state };
}

/** Its numbers are too large for one cell. */
const messageNumbered = (serial) => ({
  from: serial % 400,
  isBroadcast: serial % 2 === 0,
  origin: 399,
  bytes: 70_000 + serial,
  peers: [7, 399],
  records: [serial, 2 ** 30 + serial],
  relays: new Map([
    [1, [4, 3]],
    [2, [serial % 400]],
  ]),
});

test('a message is read as it was written', () => {
  const { inboxes } = open();
  inboxes.deliver(messageNumbered(402), [0]);
  const message = inboxes.take(0);
  const { from, isBroadcast, origin, bytes, peers } = message;
  expect([from, isBroadcast, origin, bytes, peers]).toEqual([2, true, 399, 70_402, [7, 399]]);
  expect([message.record(0), message.record(1)]).toEqual([402, 2 ** 30 + 402]);
  expect([0, 1, 2].map((node) => message.targetsOf(node))).toEqual([undefined, [4, 3], [2]]);
});

test('each node reads what a queue of its own would hold, across pages and copies', () => {
  const node = fc.nat(NODES - 1);
  const step = fc.record({
    receivers: fc.array(node, { maxLength: 6 }),
    messages: fc.nat(300),
    reader: node,
    reads: fc.nat(600),
    isKilled: fc.nat(9).map((draw) => draw === 0),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 12, size: 'max' }), (steps) => {
      let { inboxes, state } = open();
      const queues = Array.from({ length: NODES }, () => []);
      let serial = 0;
      for (const { receivers, messages, reader, reads, isKilled } of steps) {
        for (const end = serial + messages; serial < end; serial++) {
          const message = messageNumbered(serial);
          inboxes.deliver(message, receivers);
          for (const receiver of receivers) queues[receiver].push(message.bytes);
        }
        // What happens to the original afterwards must not reach the copy.
        const copy = open(copyOf(state));
        inboxes.deliver(messageNumbered(0), [reader]);
        ({ inboxes, state } = copy);

        const expected = queues[reader].splice(0, reads);
        expect(expected.map(() => inboxes.take(reader).bytes)).toEqual(expected);
        if (isKilled) {
          inboxes.discard(reader);
          queues[reader] = [];
        }
        expect(
          queues.map((_, each) => [inboxes.waiting(each), inboxes.waitingBytes(each)]),
        ).toEqual(
          queues.map((queue) => [queue.length, queue.reduce((sum, bytes) => sum + bytes, 0)]),
        );
      }
    }),
  );
});

test('a backlog adds nothing to a copy, and is let go once it has been read', () => {
  const { inboxes, state } = open();
  const emptyBytes = footprintOf(state).bytes;
  for (let serial = 0; serial < 40 * 256; serial++) inboxes.deliver(messageNumbered(serial), [0]);
  expect(footprintOf(state).shared.size).toBe(40);
  expect(footprintOf(state).bytes).toBe(emptyBytes);

  while (inboxes.waiting(0) > 0) inboxes.take(0);
  for (let serial = 0; serial < 256; serial++) inboxes.deliver(messageNumbered(serial), [1]);
  expect(footprintOf(state).shared.size).toBe(1);
});
