// Every kubectl command that a lesson's guide gives works in the console.
import { expect, test } from 'vitest';
import { stormAfter } from '../../../tests/support/console.ts';
import { answer } from './answer.ts';

const guides = import.meta.glob('../../../lessons/*/guide.ts', { eager: true, import: 'default' });

// An agent is listing, and one node's calico-node has been killed by its probe.
const cluster = stormAfter('64s', {
  set: { nodes: 6 },
  at: ['0:container.hang@2', '0:liveness.failureThreshold=1'],
});
const restarted = cluster.pods.find(({ restarts }) => restarts > 0);

const checks = Object.entries(guides).flatMap(([path, { command, ...prose }]) => {
  const texts = Object.values(prose).flatMap((field) =>
    typeof field === 'string' ? field : Object.values(field),
  );
  const quoted = texts.flatMap((text) => text.split('`').filter((_, at) => at % 2 === 1));
  return [command, ...quoted]
    .filter((each) => /\bkubectl /.test(each))
    .map((each) => [path.split('/').at(-2), each]);
});

function filledIn(command) {
  const shopPod = cluster.pods.find(({ app }) => app === 'shop');
  const pod = /kube-system|--previous/.test(command) ? restarted : shopPod;
  const values = { '<pod>': pod.name, '<name>': 'shop' };
  // Prose leaves out the pod whose log it means.
  return command
    .replace(/^kubectl logs(?= -[^<]*$)/, '$& <pod>')
    .replace(/<.*?>/g, (name) => values[name] ?? name);
}

test('the guides have checks, both as commands and in their prose', () => {
  expect(checks.length).toBeGreaterThanOrEqual(7);
  expect(checks).toContainEqual(['starved-probes', 'kubectl top node']);
});

test.each(checks)('%s: %s', (_, command) => {
  const { lines, isError } = answer(filledIn(command), cluster);
  expect(isError, lines.join('\n')).toBe(false);
  expect(lines.length).toBeGreaterThan(0);
  expect(lines.join('\n')).not.toMatch(/^hint:|^No resources/m);
});

test('the check for kubelets in step counts every node under its minute', () => {
  const rows = answer(guides['../../../lessons/jitter/guide.ts'].command, cluster).lines;
  for (const row of rows) expect(row).toMatch(/^ +\d+ 2019-11-12T07:\d\d$/);
  expect(rows.reduce((total, row) => total + parseInt(row), 0)).toBe(cluster.nodes.length);
});
