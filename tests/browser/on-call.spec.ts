import seedrandom from 'seedrandom';
import { expect, expectAccessible, figureOn, frames, test, THOROUGH } from './reader.ts';

const PAGE = 'lessons/on-call/';
/** tests/released/games-format-1.json pins what this one deals. */
const RETRY_STORM = `${PAGE}#seed=4`;

async function takePage(page, path) {
  await page.goto(path);
  // The seed is filled in once the page is alive.
  await expect(page.getByLabel('Seed')).toHaveValue(/seed=(\w+)/.exec(path)[1]);
  await page.getByRole('button', { name: 'Take the page' }).click();
  const shift = figureOn(page, 'shift');
  await shift.expectToAdvance();
  return shift;
}

test('an incident is played from the page to its debrief', async ({ page }) => {
  const shift = await takePage(page, RETRY_STORM);
  const output = shift.root.getByRole('group', { name: 'Output' });
  await expect(shift.root).toContainText('100% failing');
  await shift.button('Pause').click();

  await shift.type('Command', 'kubectl get nodes | grep -c NotReady');
  await expect(output).toContainText(/NotReady\s*0/);
  await shift.type('Command', '<img src=x>');
  await expect(output).toContainText('<img src=x>');
  await shift.button('Database').click();
  await expect(output).toContainText(/queued=\d{4}/);
  await expectAccessible(page);

  await shift.root.getByLabel('The cause').selectOption('A retry storm');
  await shift.button('Add jittered back-off to orders’ retries').click();
  await expect(shift.button('Make the database drop expired queries')).toBeDisabled();
  await shift.root.getByLabel('Speed').selectOption('10');
  await shift.button('Play').click();
  await shift.button('Make the database drop expired queries').click();
  await expect(shift.root).toContainText(/\b\d% failing/);
  await shift.button('Skip to the debrief').click();
  await shift.button('End the shift').click();

  const debrief = figureOn(page, 'debrief').root;
  await expect(debrief).toContainText('You named it.');
  await expect(debrief.getByRole('link', { name: 'Read its lesson.' })).toHaveAttribute(
    'href',
    /retry-storms\/$/,
  );
  await expect(debrief.getByRole('region', { name: 'Your shift' })).toContainText(
    /Your shift\s*over/,
  );
  await expect(debrief.getByRole('region', { name: 'Doing nothing' })).toContainText(
    /not over\s*15:00/,
  );
  await expect(debrief.getByRole('region', { name: 'The reference fix' })).toContainText(
    /fix\s*over\s*2:/,
  );
  await expect(debrief.locator('mark').first()).toContainText('queued=');
  await expect(debrief).toContainText('The same retries come a little later');
  const rewound = figureOn(page, 'first-sign');
  await rewound.reach();
  await rewound.expectState('paused');
  expect(await rewound.timeMs()).toBeLessThan(330_000);
  await expectAccessible(page);

  await page.goto('./');
  await expect(page.getByText('1 of 2 goals')).toBeVisible();
});

test(
  'two incidents begin with the same words, and a shift ends when its time is up',
  THOROUGH,
  async ({ page }) => {
    const wordsOf = async ({ root }) => {
      await root.getByRole('button', { name: 'top', exact: true }).waitFor();
      const text = await root.locator('.desk, .heading').allTextContents();
      return text.join().replace(/node-\d+|[\d.,]+/g, '');
    };
    const words = await wordsOf(await takePage(page, `${PAGE}#seed=13`));
    const shift = await takePage(page, RETRY_STORM);
    expect(await wordsOf(shift)).toBe(words);
    await expect(shift.root.locator('.change')).toHaveCount(0);

    await shift.root.getByLabel('Speed').selectOption('100');
    await expect(figureOn(page, 'debrief').root).toContainText('You named no cause.');
  },
);

test('a link from a newer game is refused, until another seed is typed', async ({ page }) => {
  await page.goto(`${PAGE}#seed=4&v=3`);
  await expect(page.getByLabel('Seed')).toHaveValue('4');
  await page.getByRole('button', { name: 'Take the page' }).click();
  await expect(page.getByText('version 3 of the game, from a newer Stampede')).toBeVisible();
  await page.getByLabel('Seed').fill('6');
  await page.getByRole('button', { name: 'Take the page' }).click();
  await expect(page).toHaveURL(/#seed=6&v=2$/);
  await expect(page.getByRole('link', { name: 'this link' })).toHaveAttribute(
    'href',
    /#seed=6&v=2$/,
  );
});

test('with no seed one is drawn and goes into the address, and a bad one is refused', async ({
  page,
}) => {
  await page.goto(`${PAGE}#seed=${'x'.repeat(200)}`);
  await expect(page.getByLabel('Seed')).toHaveValue(/x{200}/);
  await page.getByRole('button', { name: 'Take the page' }).click();
  await expect(page.getByText('A seed is 1 to 100 printable characters')).toBeVisible();
  await page.getByLabel('Seed').fill('');
  await page.getByRole('button', { name: 'Take the page' }).click();
  await expect(page).toHaveURL(/#seed=\d{5}&v=2$/);
  await expect(page.getByText('This link cannot be opened')).toHaveCount(0);
});

test('at the harder level there are two causes to name, and a decoy', async ({ page }) => {
  const shift = await takePage(page, `${PAGE}#seed=5&v=2&level=hard`);
  await shift.button('Pause').click();
  const changes = shift.root.getByRole('region', { name: 'Recent changes' });
  await expect(changes).toContainText('The shop had a release');
  await expect(changes).toContainText('A promotion was mailed');
  const red = shift.root.locator('[data-legend][style*="--trouble"]');
  await expect(red).toHaveAttribute('data-legend', 'Shop requests failing');

  await shift.root.getByLabel('The cause').selectOption('A CPU limit');
  await shift.root.getByLabel('What it set off').selectOption('A cascading failure');
  await page.reload();
  await shift.button('Skip to the debrief').click();
  await shift.button('End the shift').click();
  const debrief = figureOn(page, 'debrief');
  await expect(debrief.root).toContainText(/It set off: A cascading failure\s*You named it/);
  await expect(debrief.root).toContainText(/Not the cause[\d:\s]*A promotion was mailed/);
  await expect(debrief.root.getByRole('group', { name: 'Evidence' })).toHaveCount(2);

  await debrief.button('Take an easier one').click();
  await expect(page).toHaveURL(/#seed=\d{5}&v=2$/);
  await expect(shift.root.getByLabel('What it set off')).toHaveCount(0);
  await page.goBack();
  await expect(debrief.root).toContainText('It set off');
});

test(
  'after random input a shift is as its reload, and has a debrief',
  THOROUGH,
  async ({ page }) => {
    const random = seedrandom(process.env.PROPERTY_SEED ?? 'stampede');
    const seed = Math.floor(random() * 1000);
    const shift = await takePage(page, `${PAGE}#seed=${seed}&v=2`);
    await shift.root.getByLabel('Speed').selectOption('10');
    const buttons = shift.root.locator('.desk button:enabled');
    for (let move = 0; move < 40; move++) {
      await buttons.evaluateAll(
        (all, share) => all[Math.floor(share * all.length)].click(),
        random(),
      );
      await frames(page, Math.floor(random() * 10));
    }
    await shift.button('Pause').click();
    await shift.settled();
    const textOf = () => shift.root.locator('.pager, .heading, .remedies').allTextContents();
    const before = await textOf();
    expect(await shift.root.textContent()).not.toMatch(/NaN|undefined|internal error/);
    await page.reload();
    await expect.poll(textOf).toEqual(before);
    await shift.button('Skip to the debrief').click();
    await shift.button('End the shift').click();
    await expect(page.getByRole('region', { name: 'The reference fix' })).toContainText(
      /fix\s*over/,
    );
  },
);
