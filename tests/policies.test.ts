// A reader's code in a run. tests/browser/policies.spec.ts has the editor.
import { expect, test } from 'vitest';
import { findRewindFault } from '../src/authoring/checks/rewind.ts';
import { decodeLink, encodeFragment, resolveLink } from '../src/run/link.ts';
import { Playback, playThrough } from '../src/run/playback.ts';
import { resolveRun } from '../src/run/run-spec.ts';
import { loadModel } from '../src/worker/registry.ts';

async function prepare(scenario, set, more = {}) {
  const run = resolveRun({ set, ...more }, (await loadModel(scenario)).description);
  return [await loadModel(scenario, [run]), run];
}
const play = async (...given) => playThrough(...(await prepare(...given))).result();
const policy = (body) => `export default ${body}`;
const backOff = (source) => play('contention', { 'backoff.code': source });

const FULL_JITTER = policy('({ attempt, random }) => random() * Math.min(2000, 5 * 2 ** attempt);');

test('a written full jitter gives just what the built-in one does', async () => {
  const builtIn = await play('contention', { backoff: 'full-jitter' });
  expect((await backOff(FULL_JITTER)).series).toEqual(builtIn.series);
});

test('a back-off of null gives up', async () => {
  const set = { errorRate: 0.5, load: 100, 'backoff.code': policy('() => null') };
  const { series } = await play('retry-storm', set, { until: '5s' });
  expect(series.retriesPerSecond).toEqual([0, 0, 0, 0, 0]);
  expect(Math.min(...series.failedCallsPerSecond)).toBeGreaterThan(20);
  expect((await backOff(policy('() => null'))).summary).toMatchObject({
    calls: 100,
    completionMs: null,
  });
});

test('a schedule of one period is the fixed rule, and `first` is true once for each kubelet', async () => {
  const writes = async (set) =>
    (await play('heartbeats', { nodes: 20, ...set }, { until: '20m' })).series
      .statusWritesPerSecond;
  expect(await writes({ 'status.code': policy('({ periodMs }) => periodMs') })).toEqual(
    await writes({ statusRule: 'fixed' }),
  );
  const once = { nodes: 20, 'status.code': policy('({ first }) => (first ? 0 : 1e9)') };
  const { summary } = await play('heartbeats', once, { until: '20m' });
  expect(summary.statusWrites).toBe(40);
  expect(summary.longestGapMs).toBeGreaterThan(19 * 60_000);
});

test('a balancer sees the requests in flight', async () => {
  const busy = { replicas: 4, threads: 1, load: 300, requestCost: '10ms' };
  const latency = async (set) =>
    (await play('service', { ...busy, ...set }, { until: '20s' })).summary.meanLatencyMs;
  const least = policy(
    '({ replicas }) => replicas.reduce((best, { inFlight }, at) => inFlight < replicas[best].inFlight ? at : best, 0)',
  );
  expect(await latency({ 'balancer.code': least })).toBeLessThan(0.6 * (await latency({})));
});

test('an admission policy can be a queue limit, or bound the wait', async () => {
  const overloaded = {
    replicas: 1,
    threads: 1,
    load: 200,
    requestCost: '10ms',
    costSpread: 'fixed',
  };
  const summaryOf = async (set) =>
    (await play('service', { ...overloaded, ...set }, { until: '10s' })).summary;
  expect(await summaryOf({ 'server.code': policy('({ queued }) => queued < 5') })).toEqual(
    await summaryOf({ queueLimit: 5 }),
  );
  const { p99LatencyMs } = await summaryOf({
    'server.code': policy('({ oldestWaitMs }) => oldestWaitMs < 100'),
  });
  expect(p99LatencyMs).toBeGreaterThan(100);
  expect(p99LatencyMs).toBeLessThan(400);
});

const REMEMBERING = policy(`({ attempt, memory, random, nowMs }) => {
  memory.times = [...(memory.times ?? []), nowMs];
  if (memory.times.length !== attempt) throw new Error('Not its own memory');
  return (random() + random()) * 20 * memory.times.length;
}`);

test('each actor has its own memory, which rewinds', async () => {
  const [model, run] = await prepare('contention', { 'backoff.code': REMEMBERING });
  expect(findRewindFault(model, run, { stretches: 7 })).toBeUndefined();
});

test('code travels in a link, whatever its line ends', async () => {
  const source = `// 50% & "more" #1 + 日本語\n${REMEMBERING}`;
  const [{ description }, run] = await prepare('contention', {
    'backoff.code': `${source.replaceAll('\n', '\r\n')}\r\n`,
  });
  const { params } = resolveLink(decodeLink(encodeFragment({ run }, description)), description).run;
  expect(params).toEqual({ 'backoff.code': source });
});

test.each([
  ['an endless loop', policy('() => {\n for (;;); }'), /backoff\.js stopped .* endless loop/],
  [
    'one that catches its interruption',
    policy('() => { for (;;) try { for (;;); } catch {} }'),
    /endless loop/,
  ],
  [
    'one of slow steps',
    policy('() => { const all = Array(5e4).fill(0.1);\n for (;;) JSON.stringify(all); }'),
    /backoff\.js stopped .* endless loop/,
  ],
  ['a loop at the top', 'while (true);', /endless loop/],
  ['a runaway pattern', policy('() => +/(a+)+$/.test("a".repeat(50) + "b")'), /endless loop/],
  [
    'slow work in every call',
    policy('() => { for (let i = 0; i < 5e4; i++); return 1; }'),
    /on average/,
  ],
  [
    'a memory bomb',
    policy('() => { const all = []; for (;;) all.push(new Float64Array(1e5)); }'),
    /out of memory/,
  ],
  ['a huge array', policy('() => Array(2 ** 32 - 1).indexOf(1)'), /An array may have/],
  ['deep recursion', policy('function again() { return 1 + again(); }'), /recursion is too deep/],
  ['a throw', policy('() => {\n\n throw new Error("No"); }'), /backoff\.js:3 .* Error: No\./],
  ['a mistake in its syntax', policy('() => {\n a b }'), /backoff\.js:2 .* SyntaxError/],
  ['a missing bracket', policy('() => {\n return 1;'), /closing bracket missing/],
  ['no default export', 'const a = 1;', /must begin "export default"/],
  ['an import', 'import "node:fs"; export default () => 1', /could not load module/],
  ['no return', policy('() => {}'), /returned undefined, and must return a number of milliseconds/],
  ['a negative sleep', policy('() => -1'), /returned -1/],
  ['text for a number', policy('() => "5"'), /returned string/],
  ['a promise', policy('async () => 5'), /returned object/],
  ['the clock', policy('() => Date.now()'), /'Date' is not defined/],
  ['Math.random', policy('() => Math.random()'), /Use the random\(\)/],
  ['the network', policy('() => fetch("/")'), /'fetch' is not defined/],
  ['state in a global', policy('() => (globalThis.count = 1)'), /TypeError/],
  ['state in a prototype', policy('() => (Array.prototype.count = 1)'), /TypeError/],
  [
    'state in a variable',
    'let count = 0; export default () => ++count',
    /keeps state outside memory/,
  ],
  [
    'a Map in memory',
    policy('({ memory }) => { memory.seen = new Map(); return 1; }'),
    /unlike its "seen"/,
  ],
  [
    'too much in memory',
    policy('({ memory }) => { memory.text = "a".repeat(5000); return 1; }'),
    /memory may hold/,
  ],
])('%s stops the run with its cause', async (_, source, message) => {
  await expect(backOff(source)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(message),
  });
});

test('a run goes on as it would have, after another has used up the memory', async () => {
  const [model, run] = await prepare('contention', { 'backoff.code': FULL_JITTER });
  const whole = playThrough(model, run).digest();
  const playback = new Playback(model, run);
  playback.seek(500);
  await expect(
    backOff('const all = []; for (;;) all.push(new Float64Array(1e4));'),
  ).rejects.toThrow('out of memory');
  await loadModel('contention', [run]);
  playback.seek(run.untilMs);
  expect(playback.digest()).toBe(whole);
});
