// The script that runs in QuickJS before any policy. Its value makes a policy callable as a `Module`.
import { t } from '../../base/messages.ts';

const MOST_MEMORY_CHARACTERS = 4000;
const MOST_ARRAY_LENGTH = 100_000;

const MESSAGES = {
  random: t('Math.random() cannot be rewound. Use the random() that the policy is given'),
  array: t('An array may have {most} items', { most: MOST_ARRAY_LENGTH }),
  notPlain: t(
    'memory holds only finite numbers, text, true, false, null, arrays and plain objects, unlike its "{key}"',
    { key: '%s' },
  ),
  noExport: t('It must begin "export default", with a function after that'),
  replaced: t('Change what is in memory, as it cannot be replaced'),
  tooLong: t('memory may hold {most} characters of JSON', { most: MOST_MEMORY_CHARACTERS }),
};

export const PRELUDE = `'use strict';
(() => {
  const MESSAGES = ${JSON.stringify(MESSAGES)};
  for (const name of ['Date', 'WeakRef', 'FinalizationRegistry', 'Proxy', 'BigInt']) delete globalThis[name];
  Math.random = () => { throw new Error(MESSAGES.random); };

  // A built-in loop cannot be interrupted, and an array may claim a length that it has no memory for.
  const checkLength = (list) => {
    if (list?.length > ${MOST_ARRAY_LENGTH}) throw new RangeError(MESSAGES.array);
  };
  for (const name of 'concat copyWithin fill flat includes indexOf join lastIndexOf reverse shift slice sort splice unshift'.split(' ')) {
    const method = Array.prototype[name];
    Object.defineProperty(Array.prototype, name, {
      value(...given) {
        checkLength(this);
        return method.apply(this, given);
      },
    });
  }

  const seen = new Set();
  const freeze = (value) => {
    if (Object(value) !== value || seen.has(value)) return;
    seen.add(Object.freeze(value));
    freeze(Object.getPrototypeOf(value));
    for (const key of Reflect.ownKeys(value)) {
      const { value: held, get, set } = Object.getOwnPropertyDescriptor(value, key);
      [held, get, set].forEach(freeze);
    }
  };
  // These have prototypes that no global leads to.
  const hidden = [[].values(), new Map().values(), new Set().values(), ''[Symbol.iterator](), ''.matchAll(/a/g),
    function* () {}, async function () {}, async function* () {}];
  [globalThis, ...hidden].forEach(freeze);

  const plain = function (key, value) {
    const isPlain = typeof value === 'object'
      ? value === null || Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype
      : ['string', 'boolean', 'undefined'].includes(typeof value) || Number.isFinite(value);
    if (isPlain) return value;
    throw new TypeError(MESSAGES.notPlain.replace('%s', () => key));
  };

  // The first draw is the run's own, and any more follow from it by mulberry32.
  let first, state;
  const random = () => {
    if (first !== undefined) {
      const drawn = first;
      first = undefined;
      return drawn;
    }
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 4294967296;
  };

  return ({ default: policy }) => {
    if (typeof policy !== 'function') throw new TypeError(MESSAGES.noExport);
    return (data, nowMs, drawn) => {
      const inputs = JSON.parse(data);
      const memory = (inputs.memory ??= {});
      first = drawn;
      state = (drawn * 4294967296) | 0;
      inputs.nowMs = nowMs;
      inputs.random = random;
      const decision = policy(inputs);
      if (inputs.memory !== memory) throw new TypeError(MESSAGES.replaced);
      let kept = '';
      for (const _ in memory) {
        kept = JSON.stringify(memory, plain);
        if (kept.length > ${MOST_MEMORY_CHARACTERS}) throw new RangeError(MESSAGES.tooLong);
        break;
      }
      // Writing a number as text and reading it back would take longer than most policies do.
      if (!kept && Number.isFinite(decision)) return decision + 0;
      const isSimple = decision === null || decision === undefined || typeof decision === 'boolean' || typeof decision === 'number';
      return (isSimple ? decision : typeof decision) + ' ' + kept;
    };
  };
})()`;
