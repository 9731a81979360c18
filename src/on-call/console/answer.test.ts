import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clusters, consoleOn, stormAfter } from '../../../tests/support/console.ts';
import { snapshotAfter } from '../../../tests/support/snapshots.ts';
import { podNameOf } from '../../cluster/pods/pod-names.ts';
import { answer, carryOn } from './answer.ts';
import { suggestions } from './suggestions.ts';

const calm = clusters.calm();
const broken = clusters.broken();
const starved = clusters.starved();
const headless = clusters.headless();
const { linesOf } = consoleOn(calm);

const storm = stormAfter('64s', { set: { nodes: 6 } });

/** What operators type, and no button does. */
const TYPED = [
  'k get all -A -o wide',
  'k get pods -l app=web -w | grep -v Running',
  'k get deploy/web svc/web -o yaml | egrep -B2 -A2 ready',
  `k get nodes -o jsonpath='{range .items[*]} {.metadata.name} {"\\n"} {end}' | cut -d- -f2 | uniq -c`,
  `k get endpointslices -o json | awk '/ready/ {print $2}' | sort -k1nr | less`,
  'k describe svc,ds,sts,rs,hpa -A',
  'k events -A',
  'k logs -f -l app=orders --since 1m --timestamps',
  'k rollout status ds/calico-node -n kube-system',
  'k rollout history deploy web',
  'watch -n 1 k top pods -A --sort-by memory',
  'ssh -t node-1 sudo systemctl status kubelet -n 3',
  'ssh node-1 ps -eo pid,rss,comm --sort -rss',
  'ssh node-1 journalctl -fu kubelet --since -5m',
  'ssh node-1 crictl logs --tail 3 calico-node',
];

test.each(TYPED)('%s is answered', (command) =>
  expect(answer(command, broken).isError).toBe(false),
);

test('clear asks for an empty screen', () => expect(answer('clear', calm).clearsScreen).toBe(true));

describe('errors', () => {
  test.each([
    ['kubctl get nodes', /command not found\nhint: Did you mean kubectl\?/],
    ['top', /hint: That runs on a node: ssh node-0 top/],
    ['k gte nodes', /unknown command "gte" for "kubectl"/],
    ['k get nodes --wide', /this console does not have the flag --wide/],
    ['k get secrets', /"secrets" is not simulated here/],
    ['k get po --watch-only', /^kubectl get --watch-only is not simulated here/],
    ['k --context prod get po', /^kubectl get --context is not simulated here/],
    [
      'k get podz',
      /^error: the server doesn't have a resource type "podz"\nhint: Did you mean pods/,
    ],
    ['k get deploy nope', /^Error from server \(NotFound\): deployments.apps "nope" not found/],
    [
      'k get pods --field-selector spec.foo=bar',
      /^Error from server \(BadRequest\): Unable to find "\/v1, Resource=pods" that match label selector "", field selector "spec.foo=bar": field label not supported: spec.foo/,
    ],
    [
      'k get pods -n empty --field-selector nonsense',
      /invalid selector: 'nonsense'; can't understand 'nonsense'/,
    ],
    ['k get pods --field-selector status.qosClass=Burstable', /field label not supported/],
    ['k get pods --field-selector spec.hostNetwork=true', /spec.hostNetwork is not simulated/],
    ['k get pods -l "a b"', /unable to parse requirement/],
    [
      'k get pods -o bogus',
      /^error: unable to match a printer suitable for the output format "bogus"/,
    ],
    ['k get pods -o go-template=x', /"go-template" is not simulated/],
    ['k get pods --sort-by=.spec.x', /couldn't find any field with path ".spec.x"/],
    ['k get pods,svc -w', /only specify a single resource type/],
    ['k get --raw /metrics', /The path \/metrics is not simulated/],
    ['k logs orders-db-0 --since=5', /invalid argument "5" for "--since" flag/],
    ['k logs deploy/web', /The log of web-\w+ is not simulated/],
    ['k exec -it orders-db-0 -- sh', /Running sh in a pod is not simulated/],
    ['k exec deploy/web -- cat /sys/fs/cgroup/cpu.stat', /The cgroup of web-\w+ is not simulated/],
    ['k describe pod <pod>', /Put a name in the place of <pod>/],
    ['k rollout undo deploy/web', /read-only/],
    ['sudo -i', /A root shell is not simulated/],
    ['ssh node-0 docker ps', /docker is not simulated here.\n.*crictl/],
    ['ssh node-0 journalctl -p err', /journalctl -p is not simulated/],
    ['ssh control-plane free', /The memory of control-plane is not simulated/],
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
      'hint: ssh still works. Try ssh control-plane crictl ps -a',
    ]);
  });

  test('no input throws, or prints a hole in the data', () => {
    const commands = [...suggestions(storm, 1).map(({ command }) => command), ...TYPED];
    const vocabulary = [...commands, ...linesOf('help')].join(' ').split(/[\s,]+/);
    const word = fc.oneof(
      { arbitrary: fc.constantFrom(...vocabulary, '__proto__', 'constructor', "''"), weight: 6 },
      { arbitrary: fc.string({ unit: 'binary', maxLength: 4 }), weight: 1 },
    );
    const garbled = fc
      .tuple(fc.constantFrom(...commands), fc.nat(8), fc.nat(2), fc.array(word, { maxLength: 3 }))
      .map(([command, at, cut, words]) => command.split(' ').toSpliced(at, cut, ...words))
      .map((words) => words.join(' '));
    const cluster = fc.constantFrom(broken, starved, headless, storm, snapshotAfter('10s'));
    fc.assert(
      fc.property(fc.oneof(garbled, fc.string()), cluster, (command, cluster) => {
        const first = answer(command, cluster);
        const { lines } = first.keepsRunning ? carryOn(command, first, cluster, calm) : first;
        expect(lines.join('\n')).not.toMatch(/internal error|undefined|NaN|Infinity|unknown flag/);
      }),
      { numRuns: 5000, seed: 1 },
    );
  });
});
