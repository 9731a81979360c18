import { isAlias, isMap, isNode, isScalar, isSeq, type Alias, type Node } from 'yaml';
import { t } from '../../base/messages.ts';
import { quote, type InputError } from '../../base/errors.ts';
import { errorAtLine } from '../diagnostics.ts';
import { unrendered } from './templates.ts';

/** Stands in for a key that a paste has left out. */
export const LOST_KEY = '(lost key)';
/** These direct a strategic merge, and set nothing. */
const PATCH_DIRECTIVE = /^\$(patch$|retainKeys$|setElementOrder\/|deleteFromPrimitiveList\/)/;

interface Origin {
  text: string;
  lineAt(offset: number): number;
  targets: Map<Alias, Node>;
}

/** A value in a document, which knows its key and its line. It resolves aliases and merge keys. */
export class Field {
  private readonly node: unknown;
  private known?: Map<string, Field>;
  /** Where the same mapping had this key before. */
  private earlier?: Field;

  constructor(
    node: unknown,
    readonly key: string,
    private readonly offset: number,
    private readonly origin: Origin,
  ) {
    this.node = isAlias(node) ? origin.targets.get(node) : node;
  }

  get line(): number {
    return this.origin.lineAt(this.offset);
  }

  get isMapping(): boolean {
    return isMap(this.node);
  }

  get isList(): boolean {
    return isSeq(this.node);
  }

  /** As it was written, if it is a scalar. */
  get text(): string | undefined {
    return isScalar(this.node) ? (this.node.source ?? '') : undefined;
  }

  get isQuoted(): boolean {
    return isScalar(this.node) && this.node.type !== 'PLAIN';
  }

  get isNull(): boolean {
    return !this.node || (!this.isQuoted && ['', '~', 'null', 'Null', 'NULL'].includes(this.text!));
  }

  /** The value as an error message shows it. */
  get shown(): string {
    if (this.isNull) return t('empty');
    return this.text === undefined
      ? this.isList
        ? t('a list')
        : t('a mapping')
      : quote(this.text);
  }

  refuse(why: string): InputError {
    return errorAtLine(this.line, why);
  }

  refuseTemplate(): InputError {
    return unrendered(this.line, this.origin.text);
  }

  isSameAs(other: Field): boolean {
    return this.node === other.node;
  }

  /** `get` for a value of unknown shape: it never throws. */
  peek(key: string): Field | undefined {
    if (!isMap(this.node)) return undefined;
    const { items } = this.node;
    const find = (name: string): Field | undefined => {
      const pair = items.find((item) => isScalar(item.key) && item.key.source === name);
      return pair && this.child(pair.value, name, pair.key);
    };
    const field = find(key);
    if (field) return field.isNull ? undefined : field;
    const merge = find('<<');
    const sources = merge?.isList ? merge.children() : [merge];
    return sources.map((source) => source?.peek(key)).find(Boolean);
  }

  /** Undefined for a null too, which Kubernetes takes for no value. */
  get(key: string): Field | undefined {
    const field = this.written(key);
    return field?.isNull ? undefined : field;
  }

  /** A repeated key is refused only here, as published manifests do repeat some that we never read. */
  written(key: string): Field | undefined {
    const field = this.entries().get(key);
    if (field?.earlier) throw field.refuseRepeat();
    return field;
  }

  /** For a value of unknown shape: it never throws, and follows no merge key. */
  children(): Field[] {
    if (isSeq(this.node)) return this.node.items.map((item) => this.child(item, this.key, item));
    if (!isMap(this.node)) return [];
    return this.node.items.map(({ key, value }) =>
      this.child(value, this.child(key, '', key).text ?? '', key),
    );
  }

  items(): Field[] {
    if (!this.isList)
      throw this.refuse(t(`${this.key} should be a list, and it is ${this.shown}.`));
    return this.children();
  }

  entries(): Map<string, Field> {
    if (this.known) return this.known;
    if (!this.isMapping) {
      throw this.refuse(t(`${this.key} should have keys and values, and it is ${this.shown}.`));
    }
    const entries = new Map<string, Field>();
    const merges: Field[] = [];
    for (const field of this.children()) {
      if (field.key === LOST_KEY || PATCH_DIRECTIVE.test(field.key)) continue;
      field.earlier = entries.get(field.key);
      if (field.earlier && /^(apiVersion|kind)$/.test(field.key)) {
        throw field.refuseRepeat(t(' Is a "---" missing?'));
      }
      if (field.key === '<<') merges.push(field);
      else if (!field.earlier?.earlier) entries.set(field.key, field);
    }
    for (const source of merges.flatMap((merge) => (merge.isList ? merge.items() : merge))) {
      for (const [key, field] of source.entries()) if (!entries.has(key)) entries.set(key, field);
    }
    return (this.known = entries);
  }

  toData(): unknown {
    if (this.isList) return this.items().map((item) => item.toData());
    if (!this.isMapping) {
      return !this.isQuoted && /^[1-9]\d{0,8}(\.0*)?$/.test(this.text ?? '')
        ? Number(this.text)
        : this.text;
    }
    const present = [...this.entries()].filter(([key]) => this.get(key));
    return Object.fromEntries(present.map(([key, field]) => [key, field.toData()]));
  }

  private refuseRepeat(hint = ''): InputError {
    const first = this.earlier!.line;
    return this.refuse(t(`${quote(this.key)} is here twice, first on line ${first}.${hint}`));
  }

  private child(node: unknown, key: string, place: unknown): Field {
    return new Field(node, key, (isNode(place) && place.range?.[0]) || this.offset, this.origin);
  }
}
