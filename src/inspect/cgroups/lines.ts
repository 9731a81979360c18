// Feeds a stream's lines to a reader, without what was pasted around them.
import { t } from '../../base/messages.ts';
import { formatCount } from '../../base/units.ts';
import { MAX_DUMP_LINE_LENGTH } from '../limits.ts';
import { errorAtLine, Notes } from '../diagnostics.ts';
import { withoutShownColours } from '../escape-codes.ts';
import { isElisionLine, isFence, isPrompt } from '../pasted-text.ts';
import type { CgroupReport } from './counts.ts';

export interface Line {
  /** Trimmed, and never empty. */
  text: string;
  indent: number;
  number: number;
  /** The file stops here, with no line end. */
  isUnfinished: boolean;
}

export interface LineReader {
  /** Returns false for a line that is not in this reader's format. */
  take(line: Line): boolean;
  whyNot(line: Line): string;
  finish(): CgroupReport;
}

export async function readLines(
  pieces: AsyncIterable<string>,
  reader: LineReader,
  opening: string,
): Promise<CgroupReport> {
  let isProse = /^[ \t]*(```|~~~)/m.test(opening);
  let isCommand = false;
  let number = 0;
  const notes = new Notes();

  function checkLength(text: string): void {
    if (text.length <= MAX_DUMP_LINE_LENGTH) return;
    const most = formatCount(MAX_DUMP_LINE_LENGTH);
    throw errorAtLine(number + 1, t(`It is longer than the ${most} characters allowed.`));
  }

  function offer(raw: string, isUnfinished: boolean): void {
    checkLength(raw);
    const plain = withoutShownColours(raw).trimEnd();
    const text = plain.trimStart();
    const line = { text, indent: plain.length - text.length, number: ++number, isUnfinished };
    if (!line.text) return;
    if (isCommand || !reader.take(line)) {
      if (isFence(line.text)) isProse = !isProse;
      else if (isCommand || isPrompt(line.text)) isCommand = line.text.endsWith('\\');
      else if (!isProse && isElisionLine(line.text))
        notes.addOnce(number, t('Lines were left out here, so the counts may be too low.'));
      else if (!isProse && !line.text.startsWith('#'))
        throw errorAtLine(number, reader.whyNot(line));
    } else {
      // Once the data has begun, a broken line must be an error and not be skipped as prose.
      isProse = false;
    }
  }

  let rest = '';
  for await (const piece of pieces) {
    const lines = (rest + piece).split('\n');
    rest = lines.pop()!;
    for (const line of lines) offer(line, false);
    checkLength(rest);
  }
  offer(rest, true);
  const report = reader.finish();
  return { ...report, notes: [...report.notes, ...notes.all] };
}
