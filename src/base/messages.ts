// Words for readers, in gettext's manner: a whole English message is its own key. The build of
// another language puts its translation in the message's place: see docs/languages.md.

type Values = Record<string, string | number>;
type Forms = Partial<Record<Intl.LDMLPluralRule, string>>;

/** A BCP 47 tag. Outside a bundle there is no `env`. */
export const LANGUAGE: string = import.meta.env?.LANGUAGE ?? 'en';

export const DECIMAL_MARK: string = import.meta.env?.DECIMAL_MARK ?? '.';
export const GROUP_MARK: string = import.meta.env?.GROUP_MARK ?? ',';

/** `5,000`, as the page's language has it. */
export const formatCount: (count: number) => string = new Intl.NumberFormat(LANGUAGE, {
  numberingSystem: 'latn',
}).format;

/** With every digit that it has, and no mark between thousands. */
export const formatDecimal = (value: number | string): string =>
  `${value}`.replace('.', DECIMAL_MARK);

/** One whole message, with its `{placeholders}` filled in. */
export function t(message: string, values: Values = {}): string {
  return message.replace(/\{(\w+)\}/g, (placeholder, name) => {
    const value = values[name] ?? placeholder;
    return typeof value === 'number' ? formatCount(value) : value;
  });
}

/** A message whose words depend on its `{count}`. A translation has a form for each of its plural categories. */
export function plural(
  one: string | Forms,
  many: string,
  values: Values & { count: number },
): string {
  const form =
    typeof one === 'string'
      ? values.count === 1 && one
      : one[new Intl.PluralRules(LANGUAGE).select(values.count)];
  // eslint-disable-next-line no-restricted-syntax -- both forms were written out by the caller
  return t(form || many, values);
}
