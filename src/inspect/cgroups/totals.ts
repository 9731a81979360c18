// The kernel's own counts of cgroups. They hold no names, so they get an explanation and no report.
import { t } from '../../base/messages.ts';
import { InputError } from '../../base/errors.ts';
import { formatCount } from '../../base/units.ts';
import { LISTING_COMMAND } from './finding.ts';
import { CONTROLLER } from './listing.ts';

const CONTROLLER_ROW = new RegExp(String.raw`^(${CONTROLLER}|debug|ns)\s+\d+\s+(\d{1,12})\s+[01]$`);
/** `grep` puts the file's name first. */
const STAT_ROW = /^(?:\S*cgroup\.stat:)?nr_(dying_)?descendants\s+(\d{1,12})$/;

export const isTotal = (text: string): boolean =>
  CONTROLLER_ROW.test(text) || STAT_ROW.test(text) || /^nr_(dying_)?subsys_\w+ \d+$/.test(text);

const rowsOf = (lines: string[], row: RegExp): { name?: string; count: number }[] =>
  lines
    .map((line) => row.exec(line))
    .flatMap((match) => (match ? { name: match[1], count: Number(match[2]) } : []))
    .sort((a, b) => b.count - a.count);

function describeControllers(lines: string[]): string | undefined {
  const rows = rowsOf(lines, CONTROLLER_ROW);
  if (rows.length === 0) return undefined;
  // Among equals, memory is the one that people ask about.
  const { name, count } =
    rows.find((row) => row.name === 'memory' && row.count === rows[0].count) ?? rows[0];
  return t(
    `This is /proc/cgroups. Its largest count is ${formatCount(count)}, for ${name}. It has no names, so it cannot tell leaked scopes from other cgroups.`,
  );
}

/** Of several files, the largest counts are the outermost cgroup's. */
function describeStat(lines: string[]): string {
  const rows = rowsOf(lines, STAT_ROW);
  const [live, dying] = [false, true].map((isDying) => {
    const row = rows.find(({ name }) => Boolean(name) === isDying);
    return row ? formatCount(row.count) : t('an unstated number of');
  });
  return t(
    `This is cgroup.stat, which counts ${live} live and ${dying} dying cgroups. Dying ones are deleted, but still held by the kernel: they are not leaked scopes, and no listing shows them.`,
  );
}

/** `lines` are trimmed, and one of them `isTotal`. */
export function explainTotals(lines: string[]): InputError {
  const controllers = describeControllers(lines);
  const hasStat = !controllers || lines.some((line) => STAT_ROW.test(line));
  const advice = t(`To count scopes, use: ${LISTING_COMMAND}`);
  const sentences = [controllers, hasStat && describeStat(lines), advice];
  return new InputError(sentences.filter(Boolean).join(' '));
}
