import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import leakGuide from '../../../lessons/cgroup-leak/guide.ts';
import gossipGuide from '../../../lessons/gossip-blowup/guide.ts';
import { incidents } from '../../../lessons/on-call/incidents.ts';
import { snapshotAfter } from '../../../tests/support/snapshots.ts';
import { podNameOf } from '../../cluster/pods/pod-names.ts';
import { answer } from './answer.ts';
import { clockAt } from './clock.ts';
import { suggestions } from './suggestions.ts';

const calm = snapshotAfter('6m');
const broken = snapshotAfter('6m', {
  at: ['1m:reboot@1', '3m:join=1', '4m:kill@2', '4m:stop-kubelets@3', '350s:reboot@4'],
});
const starved = snapshotAfter('12m', {
  set: { 'restarts.firstBackOff': '5m' },
  at: ['1m:neighbours.load@2=5'],
});
const leaking = snapshotAfter('30s', { at: ['0:systemd.age@1=30000'] });
const headless = snapshotAfter('90s', { at: ['30s:api.outage=5m'] });

function linesOf(command, cluster = calm) {
  const { lines, isError } = answer(command, cluster);
  expect(isError, lines.join('\n')).toBe(false);
  return lines;
}
const textOf = (command, cluster) => linesOf(command, cluster).join('\n');
const cellsOf = (command, cluster) => linesOf(command, cluster).map((line) => line.split(/ {2,}/));

describe('kubectl get', () => {
  test('lists nodes in columns', () => {
    expect(linesOf('kubectl get nodes | head -2')).toEqual([
      'NAME     STATUS   ROLES   AGE    VERSION',
      'node-0   Ready    node    9d3h   v1.14.8',
    ]);
    expect(linesOf('k get no')).toEqual(linesOf('kubectl get nodes'));
  });

  test('knows of a node only what the API server does', () => {
    const rows = cellsOf('k get nodes --no-headers', broken);
    expect(rows.filter((row) => row[1] === 'NotReady').map(([name]) => name)).toEqual([
      'node-2',
      'node-3',
    ]);
    expect(broken.nodes[4].condition).toBe('rebooting');
    expect(rows[6][3]).toMatch(/^[23]m/);
  });

  test('gives each node’s heartbeat as a custom column', () => {
    const rows = cellsOf(incidents.jitter.evidence.command(calm)).slice(1);
    expect(rows).toEqual(
      calm.nodes.map((node) => [`node-${node.index}`, `2019-11-12T${clockAt(node.reportedMs)}Z`]),
    );
  });

  test('keeps pods in their namespaces', () => {
    expect(textOf('k get po')).not.toContain('calico-node');
    expect(linesOf('k -n kube-system get po | grep -c calico-node')).toEqual(['6']);
    expect(cellsOf('k get po -A')[0][0]).toBe('NAMESPACE');
    expect(linesOf('k get po -n nowhere')).toEqual(['No resources found in nowhere namespace.']);
  });

  test('sorts and selects by a path', () => {
    const node = starved.nodes[2];
    const [last] = cellsOf(
      'k get po -A -o wide --sort-by=.status.containerStatuses[0].restartCount | tail -1',
      starved,
    );
    expect(node.pod.container.restarts).toBeGreaterThan(1);
    expect(last).toEqual([
      ...['kube-system', podNameOf(node), '0/1', 'CrashLoopBackOff'],
      ...[String(node.pod.container.restarts), '9d3h', 'node-2'],
    ]);
    expect(
      linesOf('k get po -n kube-system --field-selector spec.nodeName=node-2 -o name'),
    ).toEqual([`pod/${podNameOf(node)}`, expect.stringMatching(/^pod\/monitoring-agent-/)]);
  });

  test('has events only where something happened, the latest last', () => {
    expect(linesOf('k get ev -A')).toEqual(['No resources found']);
    const rows = cellsOf('k get events --sort-by=.lastTimestamp', broken);
    const reasons = rows.filter((row) => row[3] === 'node/node-1').map((row) => row[2]);
    expect(reasons).toEqual(['NodeNotReady', 'Rebooted', 'Starting', 'NodeReady']);
    expect(rows.at(-1)[2]).toBe('NodeNotReady');
  });
});

describe('kubectl describe', () => {
  test('a silent node', () => {
    expect(textOf('k describe node/node-2', broken)).toMatch(
      /Ready +Unknown .* NodeStatusUnknown +Kubelet stopped posting node status\./,
    );
  });

  test('a pod in a crash loop', () => {
    const node = starved.nodes[2];
    const text = textOf(`k describe pod ${podNameOf(node)}`, starved);
    expect(text).toMatch(/State: +Waiting\n +Reason: +CrashLoopBackOff\n +Last State: +Terminated/);
    expect(text).toContain(`Restart Count:  ${node.pod.container.restarts}`);
    expect(text).toContain('delay=10s timeout=1s period=10s #success=1 #failure=6');
    expect(text).toMatch(/Warning +Unhealthy +\S+ \(x\d+ over \S+\) +Liveness probe failed/);
  });

  test('a pod that replaces another has a new name and no past', () => {
    const cluster = snapshotAfter('2m', { at: ['1m:restarts.deletePods@0'] });
    const name = podNameOf(cluster.nodes[0]);
    expect(name).toMatch(/^calico-node-[b-z2-9]{5}$/);
    expect(name).not.toBe(podNameOf(calm.nodes[0]));
    expect(textOf(`k describe pod ${name}`, cluster)).toMatch(/07:41:00 \+0000\n +Ready:/);
  });

  test('no two pods of the largest cluster share a name', () => {
    const names = Array.from({ length: 400 }, (_, index) => podNameOf({ index, podCreatedMs: -1 }));
    expect(new Set(names).size).toBe(400);
  });
});

describe('top', () => {
  test('kubectl puts the busiest first', () => {
    const { cpu } = starved.nodes[2];
    const [node] = cellsOf('k top nodes --sort-by=cpu --no-headers', starved);
    expect(node.slice(0, 3)).toEqual(['node-2', '2000m', '100%']);
    const busiest = cellsOf('k top pods --sort-by cpu --no-headers', starved).slice(0, 4);
    const used = busiest.map(([, millicores]) => parseInt(millicores));
    expect(busiest.map(([name]) => name.slice(0, 6))).toEqual(Array(4).fill('batch-'));
    expect(used).toEqual(used.toSorted((a, b) => b - a));
    expect(Math.abs(used.reduce((a, b) => a + b) - 1000 * cpu.neighbours)).toBeLessThanOrEqual(2);
  });

  test('kubectl has no figures from a node with no kubelet', () => {
    expect(textOf('k top node node-3', broken)).toContain('<unknown>');
    expect(textOf('ssh node-3 top', broken)).not.toContain('kubelet');
  });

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
});

describe('logs', () => {
  test('the database and its caller count every ten seconds', () => {
    const [served, queued] = calm.logs.database.slice(-2);
    expect(linesOf('k logs orders-db-0 --tail=1')).toEqual([
      `2019-11-12T07:45:50Z INFO served=${served.value} queued=${queued.value}`,
    ]);
    expect(textOf('k logs deploy/orders --tail 1')).toMatch(/INFO {2}orders completed count=\d+$/);
  });

  test('the API server traces slow writes', () => {
    const set = { nodes: 20, 'api.cores': 1, 'api.seats': 8, 'kubelets.restartWindow': '1s' };
    const cluster = snapshotAfter('6m', { set, at: ['10s:restart-kubelets'] });
    expect(textOf('k logs kube-apiserver --tail=1', cluster)).toMatch(
      /^I1112 07:4\S+ 1 trace.go:81] Trace\[\d+]: "Patch \/api\/v1\/nodes\/node-\d+\/status" \(total time: [\d.]+m?s\)$/,
    );
  });

  test('calico-node logs the probes that it answered', () => {
    expect(textOf(`k logs ${podNameOf(calm.nodes[0])} --tail=1`)).toContain('Live:true');
    expect(textOf(`k logs -p ${podNameOf(starved.nodes[2])}`, starved)).toContain('startup.go');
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

describe('the evidence for an incident holds there, and not in a calm cluster', () => {
  const clusters = {
    herd: () => snapshotAfter('2m', { at: ['1m:server.changesPerSecond=3'] }),
    jitter: () =>
      snapshotAfter('2m', { at: ['0:kubelets.restartWindow=8s', '1m:restart-kubelets'] }),
    retries: () => snapshotAfter('4m', { at: ['30s:network.outage=20s'] }),
    gossip: () => snapshotAfter('2m', { at: ['1m:reboot@3', '70s:reboot@4', '80s:reboot@5'] }),
    leak: () => leaking,
    probes: () => starved,
  };

  test.each(Object.keys(incidents))('%s', (id) => {
    const { command, holds } = incidents[id].evidence;
    const cluster = clusters[id]();
    expect(holds(linesOf(command(cluster), cluster), cluster)).toBe(true);
    expect(holds(linesOf(command(calm)), calm)).toBe(false);
    const tappable = cluster.nodes.flatMap(({ index }) => suggestions(cluster, index));
    expect(tappable.map((each) => each.command)).toContain(command(cluster));
  });
});

describe('errors', () => {
  test.each([
    ['kubctl get nodes', /command not found\nhint: Did you mean kubectl\?/],
    ['top', /hint: That runs on a node: ssh node-0 top/],
    ['k gte nodes', /unknown command "gte" for "kubectl"/],
    ['k get nodes --wide', /^error: unknown flag: --wide/],
    ['k get secrets', /"secrets" is not simulated here/],
    ['k get no -o custom-columns=A:.spec.x', /path .spec.x is not simulated.*\n.*\.metadata\.name/],
    ['k describe node node-9', /\(NotFound\): nodes "node-9" not found\n.*node-0 to node-6/],
    ['k logs nothing | tail', /\(NotFound\): pods "nothing" not found/],
    ['k logs -n default kube-apiserver', /hint: It is in the namespace kube-system/],
    [`k logs ${podNameOf(broken.nodes[3])}`, /10.0.1.13:10250: connect: connection refused/],
    ['ssh node-9 top', /Could not resolve hostname node-9/],
    ['ssh node-2 top', /port 22: No route to host/],
    ['ssh node-4 top', /port 22: Connection refused/],
    ['ssh node-0', /Add a command/],
    ['k drain node-1 --ignore-daemonsets', /read-only.\nhint: The remedies are beside it/],
    ['k -n kube-system delete pod x', /read-only/],
    ['ssh node-0 sudo reboot', /read-only/],
    ['ssh node-0 systemctl restart kubelet', /read-only/],
  ])('%s', (command, message) => {
    const { lines, isError } = answer(command, broken);
    expect(lines.join('\n')).toMatch(message);
    expect(isError).toBe(true);
  });

  test('kubectl is refused while the API server is down', () => {
    expect(answer('k get nodes', headless).lines).toEqual([
      'The connection to the server api.internal:443 was refused - did you specify the right host or port?',
    ]);
  });

  test('no input throws, or prints a hole in the data', () => {
    const commands = suggestions(broken, 1).map(({ command }) => command);
    const vocabulary = [...commands, ...linesOf('help')].join(' ').split(/[\s,]+/);
    const word = fc.oneof(
      { arbitrary: fc.constantFrom(...vocabulary, '__proto__', 'constructor', "''"), weight: 6 },
      { arbitrary: fc.string({ unit: 'binary', maxLength: 4 }), weight: 1 },
    );
    const garbled = fc
      .tuple(fc.constantFrom(...commands), fc.nat(8), fc.nat(2), fc.array(word, { maxLength: 3 }))
      .map(([command, at, cut, words]) => command.split(' ').toSpliced(at, cut, ...words))
      .map((words) => words.join(' '));
    const cluster = fc.constantFrom(broken, starved, headless, snapshotAfter('10s'));
    fc.assert(
      fc.property(fc.oneof(garbled, fc.string()), cluster, (command, cluster) => {
        const text = answer(command, cluster).lines.join('\n');
        expect(text).not.toMatch(/internal error|undefined|NaN|Infinity/);
      }),
      { numRuns: 5000 },
    );
  });
});
