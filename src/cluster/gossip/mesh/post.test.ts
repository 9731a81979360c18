import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copyOf, footprintOf } from '../../../engine/plain-data.ts';
import { Post } from './post.ts';

const NODES = 5;

function open(restored?) {
  let state = restored;
  const post = new Post({ state: (create) => (state ??= create()) }, NODES);
  return { post, state };
}

/** Its numbers are too large for one cell. */
const letterNumbered = (serial) => ({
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

test('a letter is read as it was written', () => {
  const { post } = open();
  post.deliver(letterNumbered(402), [0]);
  const letter = post.take(0);
  const { from, isBroadcast, origin, bytes, peers } = letter;
  expect([from, isBroadcast, origin, bytes, peers]).toEqual([2, true, 399, 70_402, [7, 399]]);
  expect([letter.record(0), letter.record(1)]).toEqual([402, 2 ** 30 + 402]);
  expect([0, 1, 2].map((node) => letter.targetsOf(node))).toEqual([undefined, [4, 3], [2]]);
});

test('each node reads what a queue of its own would hold, across pages and copies', () => {
  const node = fc.nat(NODES - 1);
  const step = fc.record({
    receivers: fc.array(node, { maxLength: 6 }),
    letters: fc.nat(300),
    reader: node,
    reads: fc.nat(600),
    isKilled: fc.nat(9).map((draw) => draw === 0),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 12, size: 'max' }), (steps) => {
      let { post, state } = open();
      const queues = Array.from({ length: NODES }, () => []);
      let serial = 0;
      for (const { receivers, letters, reader, reads, isKilled } of steps) {
        for (const end = serial + letters; serial < end; serial++) {
          const letter = letterNumbered(serial);
          post.deliver(letter, receivers);
          for (const receiver of receivers) queues[receiver].push(letter.bytes);
        }
        // What happens to the original afterwards must not reach the copy.
        const copy = open(copyOf(state));
        post.deliver(letterNumbered(0), [reader]);
        ({ post, state } = copy);

        const expected = queues[reader].splice(0, reads);
        expect(expected.map(() => post.take(reader).bytes)).toEqual(expected);
        if (isKilled) {
          post.discard(reader);
          queues[reader] = [];
        }
        expect(queues.map((_, each) => [post.waiting(each), post.waitingBytes(each)])).toEqual(
          queues.map((queue) => [queue.length, queue.reduce((sum, bytes) => sum + bytes, 0)]),
        );
      }
    }),
  );
});

test('a backlog adds nothing to a copy, and is let go once it has been read', () => {
  const { post, state } = open();
  const emptyBytes = footprintOf(state).bytes;
  for (let serial = 0; serial < 40 * 256; serial++) post.deliver(letterNumbered(serial), [0]);
  expect(footprintOf(state).shared.size).toBe(40);
  expect(footprintOf(state).bytes).toBe(emptyBytes);

  while (post.waiting(0) > 0) post.take(0);
  for (let serial = 0; serial < 256; serial++) post.deliver(letterNumbered(serial), [1]);
  expect(footprintOf(state).shared.size).toBe(1);
});
