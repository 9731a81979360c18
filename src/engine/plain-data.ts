// Simulation state is plain data. These walks rely on that, and say so when a part breaks the rule.

type Leaf = number | string | ArrayLike<number>;

/** `path` is a stack of keys, which is joined only for the error: a storm has millions of values. */
function walk(value: unknown, visit: (leaf: Leaf) => void, path = ['state']): void {
  if (typeof value === 'number' || typeof value === 'string') {
    visit(value);
  } else if (value === null || value === undefined || typeof value === 'boolean') {
    visit(String(value));
  } else if (ArrayBuffer.isView(value)) {
    visit(value as unknown as ArrayLike<number>);
  } else if (Array.isArray(value) || value instanceof Map || value instanceof Set) {
    const items: unknown[] = Array.isArray(value) ? value : [...value];
    visit(items.length);
    for (const item of items) walk(item, visit, path);
  } else if (Object.getPrototypeOf(value) === Object.prototype) {
    for (const key in value) {
      visit(key);
      path.push(key);
      walk((value as Record<string, unknown>)[key], visit, path);
      path.pop();
    }
  } else {
    throw new TypeError(
      `${path.join('.')} is not plain data. State may hold numbers, text, arrays, typed arrays, ` +
        'maps, sets and plain objects, but no functions or class instances.',
    );
  }
}

/** Roughly the memory that a copy takes. */
export function sizeInBytes(state: unknown): number {
  let bytes = 0;
  walk(state, (leaf) => {
    bytes += ArrayBuffer.isView(leaf) ? leaf.byteLength : 16;
  });
  return bytes;
}

/** A 64-bit fingerprint that is the same in every JavaScript engine. Not for security. */
export function digest(state: unknown): string {
  const bits = new DataView(new ArrayBuffer(8));
  let high = 0x811c9dc5;
  let low = 0x9e3779b9;

  function mixWord(word: number): void {
    high = Math.imul(high ^ word, 0x85ebca6b);
    high ^= high >>> 13;
    low = Math.imul(low ^ high, 0xc2b2ae35);
    low ^= low >>> 16;
  }

  function mixNumber(value: number): void {
    // Engines differ in the bits that they give NaN.
    if (Number.isNaN(value)) return mixWord(-1);
    bits.setFloat64(0, value);
    mixWord(bits.getInt32(0));
    mixWord(bits.getInt32(4));
  }

  walk(state, (leaf) => {
    if (typeof leaf === 'number') return mixNumber(leaf);
    mixWord(leaf.length);
    for (let index = 0; index < leaf.length; index++) {
      mixNumber(typeof leaf === 'string' ? leaf.charCodeAt(index) : leaf[index]);
    }
  });
  return [high, low].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
