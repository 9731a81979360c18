// Run with --expose-gc. Prints the CPU time to read a file, and the most memory that stays in use.
import { createReadStream } from 'node:fs';
import { readReport } from '../../src/inspect/read.ts';
import { cpuSecondsOf } from '../cpu-time.ts';

const path = process.argv[2];
const CHUNKS_BETWEEN_LOOKS = 16;

function liveBytes(): number {
  gc!();
  return process.memoryUsage().heapUsed;
}

await readReport({ chunks: createReadStream(path) });
const cpuSeconds = await cpuSecondsOf(() => readReport({ chunks: createReadStream(path) }));

const beforeBytes = liveBytes();
let mostBytes = beforeBytes;
async function* watched(): AsyncGenerator<Uint8Array> {
  let count = 0;
  for await (const chunk of createReadStream(path)) {
    if (++count % CHUNKS_BETWEEN_LOOKS === 0) mostBytes = Math.max(mostBytes, liveBytes());
    yield chunk;
  }
}
await readReport({ chunks: watched() });
console.log(JSON.stringify({ cpuSeconds, liveMb: (mostBytes - beforeBytes) / 1e6 }));
