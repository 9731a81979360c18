// Scalars, as the API server would read them.
import { t } from '../../base/messages.ts';
import { quote } from '../../base/errors.ts';
import { errorAtLine } from '../diagnostics.ts';
import type { Field } from './field.ts';

/** After apimachinery's resource.Quantity. */
const QUANTITY = /^\+?(\d+(?:\.\d*)?|\.\d+)(?:[eE]([+-]?\d{1,3})|([KMGTPE])i|([numkMGTPE]))?$/;
const POWERS_OF_TEN: Record<string, number> = {
  n: -9,
  u: -6,
  m: -3,
  k: 3,
  M: 6,
  G: 9,
  T: 12,
  P: 15,
  E: 18,
};
const MAX_INT32 = 2_147_483_647;

export function textOf(field: Field): string {
  if (field.text === undefined) {
    throw field.refuse(t(`${field.key} should be one value, and it is ${field.shown}.`));
  }
  if (field.text.includes('{{')) throw field.refuseTemplate();
  return field.text;
}

function checkIsDecimal(field: Field): void {
  if (field.isQuoted || !/^\+?0+[1-9]\d*$/.test(field.text!)) return;
  throw field.refuse(
    t(`${field.key} is ${field.shown}, which YAML may take for octal. Drop the 0.`),
  );
}

/** Rounded up, as Kubernetes does. */
export function parseMillicores(text: string, line: number, shown = quote(text)): number {
  const [, digits, exponent, binary, decimal] = QUANTITY.exec(text) ?? [];
  // The point is moved in the text, as 1.1 * 1000 is a little over 1100.
  const power = 3 + Number(exponent ?? POWERS_OF_TEN[decimal] ?? 0);
  const scale = 1024 ** (binary ? 1 + 'KMGTPE'.indexOf(binary) : 0);
  const millicores = Math.ceil(Number(`${digits}e${power}`) * scale);
  if (!(millicores <= Number.MAX_SAFE_INTEGER)) {
    const hint = /^\d*,\d/.test(text) ? t(' It needs a point in place of the comma.') : '';
    throw errorAtLine(
      line,
      t(`cpu is ${shown}, and should be an amount such as 500m, 0.5 or 2.${hint}`),
    );
  }
  return millicores;
}

export function millicoresOf(field: Field): number {
  const millicores = parseMillicores(textOf(field).trim(), field.line, field.shown);
  checkIsDecimal(field);
  return millicores;
}

export function wholeNumberOf(field: Field, mayBeQuoted = false): number {
  const text = textOf(field);
  if (!/^\+?\d+(\.0*)?$/.test(text) || Number(text) > MAX_INT32) {
    throw field.refuse(
      t(`${field.key} is ${field.shown}, and should be a whole number with no unit.`),
    );
  }
  if (field.isQuoted && !mayBeQuoted) {
    throw field.refuse(t(`${field.key} is in quotes, and Kubernetes takes only a number there.`));
  }
  checkIsDecimal(field);
  return Number(text);
}
