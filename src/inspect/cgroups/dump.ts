// The kubelet's /metrics/cadvisor, in Prometheus's text format.
import { t } from '../../base/messages.ts';
import { InputError, quote } from '../../base/errors.ts';
import { Notes, errorAtLine } from '../diagnostics.ts';
import { CgroupCounter, type CgroupReport } from './counts.ts';
import { DUMP_COMMAND } from './finding.ts';
import type { Line, LineReader } from './lines.ts';

const NAME = /[a-zA-Z_:][\w:]*/y;
const OPEN = /[ \t]*\{[ \t]*/y;
const LABEL = /(\w+)[ \t]*=[ \t]*"([^"\\]*(?:\\.[^"\\]*)*)"[ \t]*(?:,[ \t]*|(?=\}))/y;
const VALUE =
  /[ \t]*(?:[+-]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|Inf)|NaN)(?:[ \t]+(-?\d+))?$/iy;
/** Metrics come in alphabetical order, so a whole dump gets at least this far. */
const LATE_METRIC = 'container_start_time_seconds';

interface Sample {
  name: string;
  id?: string;
  /** The container's name, in the label of 1.14 and later, and in that of 1.15 and earlier. */
  container?: string;
  container_name?: string;
  timestampDigits: number;
}

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

function parseSample(text: string): Sample | undefined {
  const name = matchAt(NAME, text, 0)?.[0];
  if (!name) return undefined;
  const sample: Sample = { name, timestampDigits: 0 };
  let index = name.length;
  if (matchAt(OPEN, text, index)) {
    for (index = OPEN.lastIndex; text[index] !== '}'; index = LABEL.lastIndex) {
      const label = matchAt(LABEL, text, index);
      if (!label) return undefined;
      const key = label[1];
      if (key === 'id' || key === 'container' || key === 'container_name') sample[key] = label[2];
    }
    index += 1;
  }
  const value = matchAt(VALUE, text, index);
  if (!value) return undefined;
  sample.timestampDigits = value[1]?.length ?? 0;
  return sample;
}

/** Stricter than DumpReader, so that two words of prose are not taken for a sample. */
export const isSample = (text: string): boolean => /^[a-z]+_\w+(\{\w+="| [\d.e+-]+$)/.test(text);

export class DumpReader implements LineReader {
  private readonly counter = new CgroupCounter();
  private readonly notes = new Notes();
  private samples = 0;
  private unnamedSamples = 0;
  private hasOldLabels = false;
  private hasNewLabels = false;
  private hasVersion = false;
  private previous?: Sample;

  take(line: Line): boolean {
    const sample = parseSample(line.text);
    if (!sample) {
      if (line.isUnfinished && /^# (HELP|TYPE)/.test(line.text)) throw this.cutOff(line);
      return false;
    }
    if (line.isUnfinished) this.checkIsWhole(sample, line);
    if (sample.name === 'cadvisor_version_info') this.noteVersion(line);
    this.samples += 1;
    this.previous = sample;
    if (!sample.name.startsWith('container_')) return true;
    if (sample.id) this.counter.add(sample.id, line.number);
    this.hasOldLabels ||= sample.container_name !== undefined;
    this.hasNewLabels ||= sample.container !== undefined;
    if ((sample.container ?? sample.container_name) === '') this.unnamedSamples += 1;
    return true;
  }

  whyNot({ text, isUnfinished }: Line): string {
    const isCut = isUnfinished || /^\w+\{/.test(text);
    const why = isCut ? t('The dump is cut off or broken in mid-line') : t('This is not a sample');
    return t(`${why}, at ${quote(text)}. Save it again, straight to a file: ${DUMP_COMMAND}`);
  }

  finish(): CgroupReport {
    const { counter, samples, unnamedSamples, hasOldLabels, hasNewLabels } = this;
    if (counter.counts.cgroups === 0) {
      throw new InputError(
        `These are Prometheus metrics, but no container_ sample has an id label, as cAdvisor's do. Get those with: ${DUMP_COMMAND}`,
      );
    }
    const labels = hasOldLabels ? (hasNewLabels ? 'both' : 'old') : hasNewLabels ? 'new' : 'none';
    const notes = this.notes.all;
    return { kind: 'cadvisor', samples, ...counter.counts, unnamedSamples, labels, notes };
  }

  private cutOff(line: Line): InputError {
    return errorAtLine(line.number, this.whyNot(line));
  }

  /** A last line with no line end may be whole or cut short, and a truncated number still parses. */
  private checkIsWhole({ name, timestampDigits }: Sample, line: Line): void {
    const { previous } = this;
    if (name === previous?.name && timestampDigits < previous.timestampDigits) {
      throw this.cutOff(line);
    }
    if (name >= LATE_METRIC) return;
    const doubt = t(
      'It stops early and with no line end. If it was cut off, the counts are too low.',
    );
    this.notes.add(line.number, doubt);
  }

  private noteVersion({ number }: Line): void {
    if (this.hasVersion)
      this.notes.add(number, t('Another dump begins. The counts are for them all.'));
    this.hasVersion = true;
  }
}
