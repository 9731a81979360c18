// Simulation state is plain data. These walks rely on that, and say so when a part breaks the rule.

type Leaf = number | string | ArrayLike<number>;

interface Visitor {
  leaf(leaf: Leaf): void;
  /** If it is given, the walk does not go into what is sealed. */
  sealed?(value: object): void;
}

const sealed = new WeakSet<object>();

/** A promise that nothing in this plain object will change again, so copies may share it. */
export function seal(value: object): void {
  sealed.add(Object.freeze(value));
}

/** `path` is a stack of keys, which is joined only for the error: a storm has millions of values. */
function walk(value: unknown, visitor: Visitor, path = ['state']): void {
  const visit = visitor.leaf;
  if (typeof value === 'number' || typeof value === 'string') {
    visit(value);
  } else if (value === null || value === undefined || typeof value === 'boolean') {
    visit(String(value));
  } else if (ArrayBuffer.isView(value)) {
    visit(value as unknown as ArrayLike<number>);
  } else if (Array.isArray(value) || value instanceof Map || value instanceof Set) {
    const items: unknown[] = Array.isArray(value) ? value : [...value];
    visit(items.length);
    for (const item of items) walk(item, visitor, path);
  } else if (visitor.sealed && sealed.has(value)) {
    visitor.sealed(value);
  } else if (Object.getPrototypeOf(value) === Object.prototype) {
    for (const key in value) {
      visit(key);
      path.push(key);
      walk((value as Record<string, unknown>)[key], visitor, path);
      path.pop();
    }
  } else {
    throw new TypeError(
      `${path.join('.')} is not plain data. State may hold numbers, text, arrays, typed arrays, ` +
        'maps, sets and plain objects, but no functions or class instances.',
    );
  }
}

const bytesOf = (leaf: Leaf): number => (ArrayBuffer.isView(leaf) ? leaf.byteLength : 16);

/** Roughly the memory that it takes. */
export function sizeInBytes(state: unknown): number {
  let bytes = 0;
  walk(state, { leaf: (leaf) => (bytes += bytesOf(leaf)) });
  return bytes;
}

/** What a copy takes of its own, and the sealed objects that it shares, each with its bytes. */
export interface Footprint {
  bytes: number;
  shared: Map<object, number>;
}

export function footprintOf(state: unknown): Footprint {
  const footprint: Footprint = { bytes: 0, shared: new Map() };
  walk(state, {
    leaf: (leaf) => (footprint.bytes += bytesOf(leaf)),
    sealed: (value) => footprint.shared.set(value, sizeInBytes(value)),
  });
  return footprint;
}

/** As `structuredClone`, but it shares what is sealed. `copies` keeps two ways to one value as one. */
export function copyOf<Data>(value: Data, copies = new Map<object, unknown>()): Data {
  if (typeof value !== 'object' || value === null || sealed.has(value)) return value;
  if (!copies.has(value))
    copies.set(
      value,
      rebuild(value, (inner) => copyOf(inner, copies)),
    );
  return copies.get(value) as Data;
}

function rebuild(value: object, copy: <Inner>(inner: Inner) => Inner): object {
  if (Array.isArray(value)) return value.map(copy);
  if (value instanceof Map)
    return new Map([...value].map(([key, item]) => [copy(key), copy(item)]));
  if (value instanceof Set) return new Set([...value].map(copy));
  if (value instanceof ArrayBuffer) return value.slice(0);
  if (ArrayBuffer.isView(value)) {
    const { constructor, buffer, byteOffset, length } = value as Uint8Array<ArrayBuffer>;
    return new (constructor as Uint8ArrayConstructor)(copy(buffer), byteOffset, length);
  }
  const fields: Record<string, unknown> = { ...value };
  for (const key in fields) fields[key] = copy(fields[key]);
  return fields;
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

  function mixLeaf(leaf: Leaf): void {
    if (typeof leaf === 'number') return mixNumber(leaf);
    mixWord(leaf.length);
    for (let index = 0; index < leaf.length; index++) {
      mixNumber(typeof leaf === 'string' ? leaf.charCodeAt(index) : leaf[index]);
    }
  }

  walk(state, { leaf: mixLeaf });
  return [high, low].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
