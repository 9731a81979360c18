import { cross } from 'd3';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { containerWith, paste, read } from '../../../tests/support/files.ts';
import { playThrough } from '../../run/playback.ts';
import { resolveRun } from '../../run/run-spec.ts';
import { loadModel } from '../../worker/registry.ts';
import { simulateSurvival } from './simulate.ts';
import { firstPassing, candidatesBetween } from './bisect.ts';
import { parseAnswer, settingsOf } from './setup.ts';
import { SEEDS } from './report.ts';
import { describeAssumptions, describeCgroupVersions, introduceRemedies } from './wording.ts';

const model = await loadModel('probes');
const PROGRAM = { startupWorkMs: 2000, steadyCores: 0.03, probeCostMs: 1, reportsStall: true };
const LIVENESS = 'livenessProbe: { httpGet: { port: 80, path: "on" } }';
const requesting = (cpu) => `resources: { requests: { cpu: ${cpu} } }\n`;

async function survivalOf(lines, more = {}, cgroups = 'v1') {
  const setup = {
    container: await containerWith(lines),
    program: { ...PROGRAM, ...more },
    cgroups,
  };
  return { setup, ...simulateSurvival(model, setup) };
}

/** By whole runs, as `stampede run` makes them, and with none of the search's code. */
const isEverKilled = (setup) =>
  cross(['v1', 'v2'], SEEDS).some(([cgroups, seed]) => {
    const run = resolveRun(
      { seed, until: '10m', set: settingsOf({ ...setup, cgroups }, 'full') },
      model.description,
    );
    return playThrough(model, run).result().summary.restarts > 0;
  });

const starved = await survivalOf(requesting('50m') + LIVENESS);

test('the work that it survives is its share of a core for two probe periods', () => {
  const { idle, full } = starved.nodes;
  expect([idle.worst.end, full.worst.end]).toEqual(['survives', 'killed']);
  expect(idle.mostWorkMs).toBe(20_000);
  expect(full.mostWorkMs / (20_000 * 0.05)).toBeCloseTo(1, 1);
});

test('each patch, merged into the manifest, works, and one step less does not', async () => {
  const [time, cpu] = starved.remedies.map(
    ({ yaml }) => parse(yaml, { version: '1.1' }).containers[0],
  );
  const merged = async (patch) => {
    const spec = { containers: [{ ...parse(requesting('50m') + LIVENESS), ...patch }] };
    const { containers } = await read(JSON.stringify({ kind: 'Pod', spec }));
    return { container: containers[0], program: PROGRAM };
  };
  expect(time.startupProbe.httpGet).toEqual({ port: 80, path: 'on' });
  expect([isEverKilled(await merged(time)), isEverKilled(await merged(cpu))]).toEqual([
    false,
    false,
  ]);
  time.startupProbe.failureThreshold -= 1;
  const millicores = parseInt(cpu.resources.requests.cpu);
  cpu.resources.requests.cpu = `${candidatesBetween(1, millicores).at(-2)}m`;
  expect([isEverKilled(await merged(time)), isEverKilled(await merged(cpu))]).toEqual([true, true]);
});

test('a startup probe alone is not offered for a steady load that is above the request', async () => {
  const { remedies } = await survivalOf(requesting('10m') + LIVENESS);
  expect(remedies.map(({ title }) => title)).toEqual([
    expect.stringMatching(/^Raise the CPU request to (9\d|100)m$/),
    expect.stringMatching(/^Raise the CPU request to 3\dm, and add a startup probe/),
  ]);
});

test('a request is never raised by too little to count on cgroup v2', async () => {
  // On v1, 27m would be enough.
  const program = { startupWorkMs: 0, steadyCores: 0.026 };
  for (const cgroups of ['v1', 'v2']) {
    const { remedies } = await survivalOf(requesting('10m') + LIVENESS, program, cgroups);
    expect(remedies.map(({ title }) => title)).toEqual(['Raise the CPU request to 29m']);
  }
});

test('a verdict that depends on the cgroup version says so', async () => {
  const program = { startupWorkMs: 400, steadyCores: 0.005 };
  const survival = await survivalOf(requesting('10m') + LIVENESS, program, 'v2');
  expect([survival.nodes.full.worst.end, survival.onOtherCgroups.worst.end]).toEqual([
    'survives',
    'killed',
  ]);
  expect(describeCgroupVersions(survival.setup, survival)).toMatch(
    /on cgroup v2.* v1.* another way/,
  );
  expect(introduceRemedies(survival)).toMatch(/^It needs a change only for the other/);
});

test.each([
  ['the default', undefined, undefined, true, 30],
  ['the pod’s', 90, undefined, true, 90],
  ['the probe’s own', 90, 10, true, 10],
  ['never under 2 s', 0, undefined, true, 2],
  ['none of it if it heeds SIGTERM', 90, undefined, false, 2],
])('a kill takes its grace period: %s', async (_, pods, probes, ignoresSigterm, seconds) => {
  const livenessProbe = { httpGet: { port: 80 }, terminationGracePeriodSeconds: probes };
  const spec = { terminationGracePeriodSeconds: pods, containers: [{ name: 'a', livenessProbe }] };
  const [container] = (await read(JSON.stringify({ kind: 'Pod', spec }))).containers;
  const program = { ...PROGRAM, startupWorkMs: 3_600_000, ignoresSigterm };
  const set = settingsOf({ container, program, cgroups: 'v2' }, 'idle');
  const { log } = playThrough(model, resolveRun({ until: '3m', set }, model.description)).result();
  const timesOf = (wanted) => log.filter(({ kind }) => kind === wanted).map(({ timeMs }) => timeMs);
  expect(timesOf('started')[1] - timesOf('killed')[0]).toBeCloseTo(1000 * seconds);
});

test('a limit kills on an idle node too, and is raised with the request', async () => {
  const { nodes, remedies } = await survivalOf(`resources: { limits: { cpu: 50m } }\n${LIVENESS}`);
  expect(nodes.idle.worst.end).toBe('killed');
  const { requests, limits } = parse(remedies.at(-1).yaml).containers[0].resources;
  expect(limits).toEqual(requests);
});

test.each([
  ['no probe', '', undefined],
  ['a tcpSocket probe', 'livenessProbe: { tcpSocket: { port: 80 } }', 200],
])('with %s it falls behind and is not killed', async (_, probe, mostWorkMs) => {
  const { nodes } = await survivalOf(requesting('10m') + probe, { startupWorkMs: 10 });
  expect([nodes.full.worst.end, nodes.full.mostWorkMs]).toEqual(['behind', mostWorkMs]);
});

test('values beyond the simulation are reported, and nothing is run', async () => {
  const survival = await survivalOf(
    `${requesting('500M')}livenessProbe: { grpc: {}, periodSeconds: 7200 }`,
  );
  expect(survival.nodes).toBeUndefined();
  expect(survival.rangeErrors.join()).toMatch(
    /requests.cpu is 500000000,.* to 96.*periodSeconds is 2 h,.* to 1 h/,
  );
});

test('candidates have two significant figures, and bisection finds the first that passes', () => {
  expect(candidatesBetween(98, 125)).toEqual([98, 99, 100, 110, 120, 125]);
  expect(
    [0, 101, 126].map((edge) =>
      firstPassing(candidatesBetween(98, 125), (candidate) => candidate >= edge),
    ),
  ).toEqual([98, 110, undefined]);
});

test('only a sidecar among init containers is probed, or offered a probe', async () => {
  const titlesFor = async (more) => {
    const spec = { name: 'a', ...parse(requesting('10m') + LIVENESS), ...more };
    const [container] = (await read(JSON.stringify({ initContainers: [spec] }))).containers;
    const { remedies } = simulateSurvival(model, { container, program: PROGRAM, cgroups: 'v1' });
    return remedies.map(({ title }) => title).join();
  };
  expect(await titlesFor({})).toMatch(/^Raise the CPU request to \d+m$/);
  expect(await titlesFor({ restartPolicy: 'Always' })).toMatch(/add a startup probe/);
});

test('a load of several cores needs a request of about as many', async () => {
  const { setup, nodes, remedies } = await survivalOf(requesting(1), { steadyCores: 2.5 });
  expect([nodes.idle.worst.end, nodes.full.worst.end]).toEqual(['survives', 'behind']);
  expect(remedies[0].container.cpuRequestMillis).toBeGreaterThanOrEqual(2500);
  expect(remedies[0].container.cpuRequestMillis).toBeLessThanOrEqual(2700);
  expect(describeAssumptions(setup).join()).toMatch(/has 3 threads/);
  const limited = await survivalOf('resources: { limits: { cpu: 2 } }', { steadyCores: 2.5 });
  expect(limited.nodes.idle.worst.end).toBe('behind');
});

test('a pod’s limit kills on an idle node, and is raised in the pod', async () => {
  const container = (await read(paste('pod-resources-and-sidecar.yaml'))).containers[2];
  const program = { ...PROGRAM, startupWorkMs: 10_000, steadyCores: 0.05 };
  const { nodes, remedies } = simulateSurvival(model, { container, program, cgroups: 'v2' });
  expect([nodes.idle.worst.end, nodes.idle.seeds]).toEqual(['killed', 20]);
  const raised = remedies.at(-1).container.cpuRequestMillis;
  expect(parse(remedies.at(-1).yaml)).toEqual({
    resources: { requests: { cpu: `${raised + 50}m` }, limits: { cpu: `${raised + 50}m` } },
    containers: [{ name: 'orders', resources: { requests: { cpu: `${raised}m` } } }],
  });
});

test('a duration with no unit is in seconds', () => {
  const parsed = ['2', '0.5', '0', '2m'].map((text) => parseAnswer('startupWorkMs', 'It', text));
  expect(parsed).toEqual([2000, 500, 0, 120_000]);
  expect(() => parseAnswer('startupWorkMs', 'It', '4000')).toThrow(/to 1 h, not "4000"/);
});
