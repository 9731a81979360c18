// Commands that keep running while the cluster moves on.
import { expect, test } from 'vitest';
import { shopAfter } from '../../../tests/support/console.ts';
import { answer, carryOn } from './answer.ts';

const at = ['20s:shop.deployment.killPod=0', '40s:shop.deployment.rollOut', '70s:api.outage=1m'];
const [calm, still, killed, replaced, rolling, rolled, down] = [10, 15, 21, 30, 41, 60, 75].map(
  (seconds) => shopAfter(`${seconds}s`, { at }),
);

/** `added` has the lines that each later cluster brought. */
function follow(command, first, ...later) {
  let [printed, earlier] = [answer(command, first), first];
  const added = later.map((cluster) => {
    const before = printed.lines.length;
    [printed, earlier] = [carryOn(command, printed, earlier, cluster), cluster];
    return printed.lines.slice(before);
  });
  return { ...printed, added };
}

test('-w prints a row when its pod comes, changes or goes, and not when it only ages', () => {
  const { added, keepsRunning } = follow(
    "k get po -l app=shop -w | awk '{print $1, $3}'",
    calm,
    still,
    killed,
    replaced,
  );
  const [old, fresh] = [calm, killed].map(
    ({ pods }) => pods.find(({ app }) => app === 'shop').name,
  );
  expect(added).toEqual([
    [],
    [`${fresh} ContainerCreating`, `${old} Running`],
    [`${fresh} Running`],
  ]);
  expect(keepsRunning).toBe('appending');
});

test('it ends when the API server does', () => {
  const { added, keepsRunning } = follow('k get nodes -w', rolled, down);
  expect(added[0][0]).toContain('was refused');
  expect(keepsRunning).toBeUndefined();
});

test('it does not go on into a filter that needs all of its input', () => {
  expect(answer('k get nodes -w | wc -l', calm)).toEqual({
    lines: ['hint: It does not keep running, as wc needs all of its input.', '7'],
    isError: false,
  });
});

test('a log that is followed has each line once', () => {
  const { lines } = follow('k logs -f orders-db-0', calm, still, killed, replaced, rolled);
  expect(lines).toEqual(answer('k logs orders-db-0', rolled).lines);
  expect(lines).toHaveLength(5);
});

test('rollout status waits until it is done', () => {
  expect(follow('k rollout status deploy/shop', rolling, rolling, rolled)).toMatchObject({
    lines: [
      'Waiting for deployment "shop" rollout to finish: 2 out of 4 new replicas have been updated...',
      'deployment "shop" successfully rolled out',
    ],
    keepsRunning: undefined,
  });
});

test('watch shows the latest answer in place of the last, even a refusal', () => {
  const command = 'watch -n1 "k get deploy | grep shop"';
  expect(follow(command, calm, rolling).lines).toEqual(
    answer('k get deploy | grep shop', rolling).lines,
  );
  expect(follow(command, calm, down)).toMatchObject({
    lines: answer('k get deploy', down).lines,
    keepsRunning: 'redrawing',
  });
});

test('watch never clears the screen that it draws on', () => {
  expect(answer('watch clear', calm)).toEqual({
    lines: [],
    isError: false,
    keepsRunning: 'redrawing',
  });
});
