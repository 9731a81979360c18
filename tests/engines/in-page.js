// Each of these runs inside a page, so it can use nothing from outside itself but `until`.

export async function until(what, isSo) {
  for (const startMs = performance.now(); !isSo();) {
    if (performance.now() - startMs > 120_000) throw new Error(`Waited in vain for ${what}.`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

/** Plays the first figure, rewinds it and plays it again. */
export async function playFirstFigure() {
  const errors = [];
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
    addEventListener(type, (event) =>
      errors.push(`${type}: ${event.message ?? event.reason ?? event.blockedURI}`),
    );
  }
  await until('a figure', () => document.querySelector('[data-figure]'));
  const figure = document.querySelector('[data-figure]');
  const { dataset } = figure;
  const press = (name) =>
    [...figure.querySelectorAll('button')]
      .find((button) => (button.ariaLabel ?? button.textContent).trim() === name)
      .click();
  async function seeItAdvance() {
    await until('it to play', () => dataset.state === 'playing' && dataset.shownMs);
    const fromMs = Number(dataset.timeMs);
    await until('it to advance', () => Number(dataset.shownMs) > fromMs);
  }
  const isPainted = (canvas) =>
    canvas.width > 0 &&
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);

  figure.scrollIntoView();
  await seeItAdvance();
  const inStage = (selector) => [...figure.querySelectorAll(`[data-stages] ${selector}`)];
  await until('its stage', () =>
    inStage('canvas').length > 0 ? inStage('canvas').some(isPainted) : inStage('svg *').length > 20,
  );
  press('Reset');
  await until('the rewind', () => dataset.state === 'paused' && dataset.shownMs === dataset.timeMs);
  press('Play');
  await seeItAdvance();
  return { errors, fitsWidth: document.documentElement.scrollWidth <= innerWidth };
}

export async function inspectExample() {
  const button = () =>
    [...document.querySelectorAll('button')].find(
      ({ textContent }) => textContent.trim() === 'manifest',
    );
  await until('the page to start', () => button() && !document.querySelector('.idle'));
  button().click();
  await until('its outcome', () => document.querySelector('[data-outcome=done]'));
  return [...document.querySelectorAll('.nodes h3')].map(({ textContent }) => textContent);
}
