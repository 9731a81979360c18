// What the tools show of a storm of lists, through the API server and round it.
import { describe, expect, test } from 'vitest';
import { consoleOn, stormAfter } from '../../../tests/support/console.ts';
import { answer } from './answer.ts';

const [before, listing, dead, back] = ['50s', '64s', '80s', '100s'].map((until) =>
  stormAfter(until),
);
const { cellsOf, linesOf, textOf } = consoleOn(listing);
const DUMP = 'k get --raw /debug/api_priority_and_fairness/dump_requests';
const TRACE =
  /"List" url:\/api\/v1\/pods,user-agent:telemetry-agent\/v1,client:10\.0\.1\.\d+ \(total time: /;

test('the agent is there from its rollout until its removal', () => {
  expect(textOf('k get ds,pods -A', before)).not.toContain('telemetry');
  const [row] = cellsOf('k get ds -A | grep telemetry');
  expect([...row.slice(0, 4), row.at(-1)]).toEqual([
    'telemetry',
    'telemetry-agent',
    '30',
    '30',
    '3s',
  ]);
  expect(linesOf('k get pods -n telemetry | grep -c Running')).toEqual([row[4]]);
  const removed = stormAfter('90s', { set: { nodes: 6 }, at: ['70s:operator.remove'] });
  expect(textOf('k get ds,pods -A', removed)).not.toContain('telemetry');
});

test('its lists are in the server’s hands and in its memory', () => {
  expect(textOf(DUMP, before)).not.toContain('telemetry');
  const lists = listing.controlPlane.requests.filter(({ caller }) => caller === 'agent');
  expect(lists.length).toBeGreaterThan(10);
  expect(
    linesOf(`${DUMP} | cut -d, -f5 | awk '{print $1}' | sort | uniq -c | sort -rn | head -1`),
  ).toEqual([`     ${lists.length} system:serviceaccount:telemetry:telemetry-agent`]);
  const mibIn = (cluster) => parseInt(cellsOf('k top pod kube-apiserver', cluster)[1][2]);
  expect(mibIn(listing)).toBeGreaterThan(2 * mibIn(before));
});

test('those that wait for a seat are numbered, and have not started', () => {
  const cluster = stormAfter('64s', { set: { 'fairness.agentSeats': 1 } });
  const waiting = linesOf(`${DUMP} | grep 0001-01-01 | cut -d, -f4`, cluster).map(Number);
  expect(waiting.length).toBeGreaterThan(3);
  expect(waiting).toEqual([...waiting.keys()]);
});

describe('while the server is dead', () => {
  test.each(['k get nodes', 'k logs kube-apiserver', 'k top pods', DUMP])(
    '%s is refused',
    (command) => {
      expect(answer(command, dead)).toEqual({
        isError: true,
        lines: [
          expect.stringContaining('was refused'),
          expect.stringContaining('ssh control-plane'),
        ],
      });
    },
  );

  test('its machine tells of each kill, and of who was listing', () => {
    const { exits } = dead.controlPlane.servers[0];
    expect(exits.length).toBeGreaterThan(1);
    expect(
      linesOf('ssh control-plane dmesg | grep -c "out of memory.*kube-apiserver"', dead),
    ).toEqual([`${exits.length}`]);
    const containers = cellsOf('ssh control-plane crictl ps -a | tail -n +2', dead);
    expect(containers.map(([, , state]) => state)).toEqual(exits.map(() => 'Exited'));
    const logs = containers
      .toReversed()
      .flatMap(([id]) => linesOf(`ssh control-plane crictl logs ${id}`, dead));
    expect(logs.join('\n')).toMatch(TRACE);
    expect(linesOf('ssh control-plane journalctl -u kube-apiserver -o cat', dead)).toEqual(logs);
    expect(textOf('ssh control-plane top', dead)).not.toContain('kube-apiserver');
    expect(cellsOf('ssh control-plane free -m', dead)[1]).toEqual(['Mem:', '1907', '0', '1907']);
  });
});

test('a server that dies before it finishes any list has still logged who asked', () => {
  const cluster = stormAfter('150s', {
    set: { 'servers.memory': '3G', 'objects.podsPerNode': 500, 'telemetry.reconnect': 'fixed' },
  });
  expect(cluster.controlPlane.servers[0].slowLists).toEqual([]);
  expect(textOf('ssh control-plane journalctl -u kube-apiserver | tail -12', cluster)).toMatch(
    /AUDIT: .* method="list" user-agent="telemetry-agent\/v1" uri="\/api\/v1\/pods"/,
  );
});

test('once it is back, kubectl tells the same', () => {
  const { exits } = back.controlPlane.servers[0];
  expect(textOf('k describe pod kube-apiserver', back)).toMatch(
    new RegExp(
      `Last State: +Terminated\\s+Reason: +OOMKilled[^]*Restart Count: +${exits.length}\\n`,
    ),
  );
  expect(textOf('k logs kube-apiserver', back)).toMatch(TRACE);
  expect(linesOf('k logs -p kube-apiserver', back)).toEqual(
    linesOf('ssh control-plane crictl logs -p kube-apiserver', back),
  );
});

test.each([
  ['TooManyRequests', { 'fairness.enabled': false }],
  ['Timeout', { 'api.cores': 1 }],
])('a server that is up can still fail kubectl with %s', (reason, set) => {
  const cluster = stormAfter('125s', {
    set: { nodes: 6, 'servers.memory': '1000G', ...set },
    at: ['5s:telemetry.list=5000', '6s:telemetry.list=5000'],
  });
  expect(cluster.isApiDown).toBe(false);
  expect(answer('k get nodes', cluster).lines[0]).toContain(`Error from server (${reason})`);
});

test('each of several servers has its own machine', () => {
  const cluster = stormAfter('30s', {
    set: { nodes: 6, 'servers.count': 2 },
    at: ['10s:servers.restartOne=1'],
  });
  const exitsOn = (host) => linesOf(`ssh ${host} crictl ps -a | grep -c Exited`, cluster);
  expect(['control-plane', 'control-plane-1'].flatMap(exitsOn)).toEqual(['0', '1']);
});
