// Runs inside a page. It records what the workers answer, and works a figure at random.

export function installMonkey() {
  const answers = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.path?.[0] === 'show') {
      const listen = ({ data }) => {
        if (data.id !== message.id) return;
        this.removeEventListener('message', listen);
        answers[message.argumentList[0].value.viewer] = { at: performance.now(), view: data.value };
      };
      this.addEventListener('message', listen);
    }
    post.call(this, message, ...rest);
  };

  const frame = () => new Promise(requestAnimationFrame);
  const figureOf = (id) => document.querySelector(`[data-figure="${id}"]`);
  const buttonOf = (figure, name) =>
    [...figure.querySelectorAll('button')].find(
      (button) => (button.ariaLabel ?? button.textContent).trim() === name,
    );
  function enter(input, value) {
    input.value = value;
    for (const type of ['input', 'change']) input.dispatchEvent(new Event(type, { bubbles: true }));
  }
  function setHidden(value) {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }

  /** `random` is from 0 to 1. Scrubs stay within a second of play, so that no replay is long. */
  const MOVES = {
    play: (figure) => (buttonOf(figure, 'Play') ?? buttonOf(figure, 'Pause')).click(),
    step: (figure) => buttonOf(figure, 'Step').click(),
    reset: (figure) => buttonOf(figure, 'Reset').click(),
    scrub(figure, random) {
      const speed = Number(figure.querySelector('.menu select').value) || 1;
      const toMs = Number(figure.dataset.timeMs) + (random - 0.4) * 1000 * speed;
      enter(figure.querySelector('[aria-label=Time]'), toMs);
    },
    change(figure, random) {
      const inputs = figure.querySelectorAll('.control input:not([type=text])');
      const input = inputs[Math.floor(random * inputs.length)];
      if (input?.type === 'range') enter(input, ((random * 997) % 1) * input.max);
      else input?.click();
    },
    act(figure, random) {
      const buttons = figure.querySelectorAll('.controls > button, .options > button');
      buttons[Math.floor(random * buttons.length)]?.click();
    },
    /** Drags a knob of the stage, or picks and taps one of its actors. */
    async gesture(figure, random) {
      const sliders = figure.querySelectorAll('[data-stages] [role=slider]');
      const slider = sliders[Math.floor(random * sliders.length)];
      const arrow = (random * 997) % 1 < 0.5 ? 'ArrowLeft' : 'ArrowRight';
      for (const key of [arrow, arrow, 'Enter', 'Escape']) {
        for (const type of ['keydown', 'keyup'])
          slider?.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
      }
      // A link does not carry a closer look.
      await frame();
      (buttonOf(figure, 'Whole cluster') ?? buttonOf(figure, 'Zoom out'))?.click();
    },
    undo: (figure, random) => buttonOf(figure, random < 0.7 ? 'Undo' : 'Redo')?.click(),
    solve: (figure) => buttonOf(figure, 'Load a solution')?.click(),
    hide: () => setHidden(!document.hidden),
  };

  window.monkey = {
    async make(id, moves) {
      for (const [name, random] of moves) {
        if (!buttonOf(figureOf(id), 'Step')) buttonOf(figureOf(id), 'More').click();
        while (!buttonOf(figureOf(id), 'Step')) await frame();
        await MOVES[name](figureOf(id), random);
        // Often none, so that a move lands while the last is still being answered.
        for (let wait = Math.floor(((random * 31) % 1) * 3); wait > 0; wait--) await frame();
      }
    },

    /** Pauses it, and gives the worker's last answer and the words that it became. */
    async stateOf(id) {
      const figure = figureOf(id);
      const { dataset } = figure;
      setHidden(false);
      buttonOf(figure, 'Pause')?.click();
      const askedAt = performance.now();
      enter(figure.querySelector('[aria-label=Time]'), dataset.timeMs);
      const isIt = ({ at, view }) =>
        at > askedAt && view.isExact && `${view.runs[0].timeMs}` === dataset.timeMs;
      let answer;
      while (!(answer = answers.find((each) => each && isIt(each))) && dataset.state !== 'error')
        await frame();
      while (!figure.querySelector('[data-stages] .box > :not([data-still])')) await frame();
      await frame();
      const plain = (_, value) => (ArrayBuffer.isView(value) ? value.join() : value);
      // A trace also holds what was played beyond the playhead, which a link does not carry.
      const runs = answer?.view.runs.map((run) => ({ ...run, traces: undefined }));
      const bytes = new TextEncoder().encode(
        JSON.stringify([runs, answer?.view.judgements], plain),
      );
      const texts = (selector) =>
        [...figure.querySelectorAll(selector)].map((each) => each.value ?? each.textContent);
      return {
        state: dataset.state,
        timeMs: dataset.timeMs,
        answer: new Uint8Array(await crypto.subtle.digest('SHA-1', bytes)).join(),
        readings: texts('.reading, .latest'),
        controls: texts('.control [type=text], .control :checked'),
        nonNumbers: /NaN|undefined|Infinity/.exec(figure.innerHTML)?.[0],
      };
    },
  };
}
