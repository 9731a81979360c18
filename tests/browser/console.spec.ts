import { expect, expectAccessible, figureOn, test } from './reader.ts';

async function openConsole(page) {
  await page.goto('lessons/on-call/#seed=4');
  // The seed is filled in once the page is alive.
  await expect(page.getByLabel('Seed')).toHaveValue('4');
  await page.getByRole('button', { name: 'Take the page' }).click();
  const shift = figureOn(page, 'shift');
  // The buttons come with the first snapshot, which Tab needs too.
  await shift.root.getByRole('button', { name: 'top', exact: true }).waitFor();
  return {
    shift,
    prompt: shift.root.getByRole('textbox', { name: 'Command' }),
    output: shift.root.getByRole('group', { name: 'Output' }),
  };
}

test('Tab completes and lists, the arrows keep a draft, and clear keeps the history', async ({
  page,
}) => {
  const { shift, prompt, output } = await openConsole(page);
  await prompt.fill('kubectl get en');
  await prompt.press('Tab');
  await expect(prompt).toHaveValue('kubectl get endpoints');
  const choices = shift.root.getByRole('list', { name: 'Completions' }).getByRole('listitem');
  await expect(choices).toHaveText(['endpoints', 'endpointslices']);
  await expectAccessible(page);
  await prompt.press('Tab');
  await expect(prompt).not.toBeFocused();

  await prompt.press('ArrowDown');
  await expect(prompt).toHaveValue('kubectl get endpoints');
  await shift.type('Command', 'ssh node-0 uptime');
  await expect(output).toContainText('1 user');
  await shift.type('Command', 'clear');
  await expect(output).not.toContainText('1 user');

  await prompt.fill('half a line');
  for (const [key, line] of [
    ['ArrowUp', 'clear'],
    ['ArrowUp', 'ssh node-0 uptime'],
    ['ArrowDown', 'clear'],
    ['ArrowDown', 'half a line'],
  ]) {
    await prompt.press(key);
    await expect(prompt).toHaveValue(line);
  }
});

test('a watch goes on printing until it is stopped', async ({ page }) => {
  const { shift, prompt, output } = await openConsole(page);
  const stop = shift.root.getByRole('button', { name: 'Stop', exact: true });
  await shift.root.getByLabel('Speed').selectOption('10');
  await shift.type('Command', 'kubectl logs orders-db-0 -f --tail=0');
  await expect(output).toContainText(/(served=\d+[^]*){2}/);
  await prompt.press('Control+c');
  await expect(stop).toBeHidden();
  const printed = await output.textContent();
  const stoppedMs = Number(await shift.root.getAttribute('data-time-ms'));
  await expect
    .poll(async () => Number(await shift.root.getAttribute('data-time-ms')))
    .toBeGreaterThan(stoppedMs + 25_000);
  expect(await output.textContent()).toBe(printed);

  await shift.type('Command', 'kubectl get nodes -w');
  await stop.click();
  await expect(stop).toBeHidden();
  await shift.type('Command', 'kubectl get nodes -w');
  await expect(stop).toBeVisible();
  await shift.type('Command', 'help');
  await expect(stop).toBeHidden();
});
