import { describe, expect, test } from 'vitest';
import { clusters, consoleOn } from '../../../../tests/support/console.ts';
import leakGuide from '../../../../lessons/cgroup-leak/guide.ts';
import gossipGuide from '../../../../lessons/gossip-blowup/guide.ts';
import { snapshotAfter } from '../../../../tests/support/snapshots.ts';

const calm = clusters.calm();
const broken = clusters.broken();
const leaking = clusters.leaking();
const headless = clusters.headless();
const { cellsOf, linesOf, textOf } = consoleOn(calm);

test('on a node it shows who uses the CPU', () => {
  const [, cpu] = linesOf('ssh node-1 top -bn1 | grep kubelet', leaking)[0].trim().split(/ +/);
  expect(Number(cpu)).toBeCloseTo(100 * leaking.nodes[1].cpu.kubelet, 0);
  expect(Number(cpu)).toBeGreaterThan(30);
});

test('uptime counts from a reboot, and free adds up', () => {
  expect(linesOf('ssh node-1 uptime', broken)).toEqual([' 07:46:00 up 4 min,  1 user']);
  const [, total, used, free] = cellsOf('ssh node-1 free -m', leaking)[1].map(Number);
  expect(total).toBe(7629);
  expect(used).toBeGreaterThan(Number(cellsOf('ssh node-0 free -m', leaking)[1][2]) + 1000);
  expect(Math.abs(used + free - total)).toBeLessThanOrEqual(1);
});

test('a kubelet tells why its calls fail, when kubectl cannot', () => {
  expect(textOf('ssh node-0 sudo journalctl -u kubelet.service -n 1', headless)).toMatch(
    /^Nov 12 07:4\d:\d\d node-0 kubelet\[\d+]: E1112 .* connection refused$/,
  );
  expect(linesOf('ssh node-0 journalctl -u kubelet')).toEqual(['-- No entries --']);
});

test('protokube speaks for either protocol', () => {
  const command = 'ssh node-0 journalctl -u protokube -o cat';
  expect(linesOf(command, broken)).toContain('->[10.0.1.11:3999|node-1]: connection deleted');
  const cluster = snapshotAfter('2m', { set: { gossip: 'memberlist' }, at: ['10s:kill@2'] });
  expect(textOf(command, cluster)).toContain('memberlist: Marking node-2 as failed');
});

test('ps has the processes that top has', () => {
  const fromTop = linesOf(`ssh node-1 top | tail -n +6 | awk '{print $1, $2, $4}' | sort`, leaking);
  expect(linesOf(`ssh node-1 ps aux | awk 'NR > 1 {print $2, $3, $NF}' | sort`, leaking)).toEqual(
    fromTop,
  );
  expect(linesOf('ssh node-1 ps -eo comm --sort=-%mem | head -2', leaking)).toEqual([
    'COMMAND',
    'kubelet',
  ]);
});

test('systemctl status says whether the kubelet runs, and since when', () => {
  expect(textOf('ssh node-3 systemctl status kubelet', broken)).toContain(
    'Active: inactive (dead)',
  );
  expect(textOf('ssh node-1 systemctl status kubelet.service', broken)).toMatch(
    /active \(running\) since Tue 2019-11-12 07:4[12]:\d\d UTC[^]*Started kubelet/,
  );
});

test('journalctl takes -xeu, several units and a time', () => {
  const of = (flags) => linesOf(`ssh node-1 journalctl ${flags}`, broken);
  expect(of('-xeu kubelet')).toEqual(of('-u kubelet'));
  expect(of('-u kubelet -u protokube').toSorted()).toEqual(
    [...of('-u kubelet'), ...of('-u protokube')].sort(),
  );
  const recent = of('-u protokube').filter((line) => line.slice(7, 15) >= '07:43:00');
  expect(recent.length).toBeGreaterThan(0);
  expect(recent.length).toBeLessThan(of('-u protokube').length);
  for (const time of ['07:43', '-3m', '"3 min ago"', `'"3 minutes ago"'`, '"2019-11-12 07:43:00"'])
    expect(of(`-u protokube --since ${time}`)).toEqual(recent);
});

describe('thirty thousand scopes', () => {
  const list = 'ssh node-1 systemctl list-units --type=scope';

  test('are all there for a pipe, on either side of ssh', () => {
    expect(linesOf(`${list} | sort -u | grep -c run-r`, leaking)).toEqual(['30000']);
    expect(linesOf(`ssh node-1 'systemd-cgls | grep run-r | wc -l'`, leaking)).toEqual(['30000']);
    expect(linesOf(`${list} | tail -2`, leaking)[0]).toMatch(/^30002 loaded units listed\./);
  });

  test.each([
    ['*.scope', '30002'],
    ['init.scope', '1'],
    ['s*-*e', '1'],
    ['run', '0'],
  ])('the pattern %s picks %s units', (pattern, count) => {
    expect(linesOf(`${list} --no-legend '${pattern}' | wc -l`, leaking)).toEqual([count]);
  });

  test('are found by the checks that the lessons teach', () => {
    expect(linesOf(`ssh node-1 ${leakGuide.command}`, leaking)).toEqual(['30000']);
    expect(linesOf(`ssh node-1 ${gossipGuide.command}`)).toEqual(linesOf('ssh node-1 top'));
  });

  test('are abridged on the screen', () => {
    const lines = linesOf(list, leaking);
    expect(lines).toHaveLength(41);
    expect(lines[2]).toMatch(/^run-r[\da-f]{32}\.scope loaded active running/);
    expect(lines[20]).toContain('29,970 lines not shown');
  });
});
