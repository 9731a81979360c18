// What `systemd-cgls` prints: a tree of cgroups, with their processes as its leaves.
import { t } from '../../base/messages.ts';
import { quote } from '../../base/errors.ts';
import { Notes } from '../diagnostics.ts';
import { CgroupCounter, type CgroupReport } from './counts.ts';
import { LISTING_COMMAND } from './finding.ts';
import type { Line, LineReader } from './lines.ts';

/** Outside a UTF-8 locale the tree is drawn in ASCII. */
const BRANCH = /^([│|\s]*)(?:[├└]─(?!─)|[|`]-(?!-))\s*(?=\S)/;
const HEADING =
  /^(?:(?:Controller \S+ )?(?:control group|CGroup|(?:Working )?directory) (\/\S*)|Unit \S+ \((\/\S*)\)|(\/sys\/fs\/cgroup\S*)):$/i;
/** A cgroup's extended attribute, or a pager's last line. */
const ASIDE = /^[│|\s]*(?:$|→ |-> )|^lines \d+-\d+|^\(END\)$/;
const PROCESS = /^\d+\s+(?!\s|\(#\d+\)|…$|\.\.\.$)/;
const ROOT = '-.slice';

export const isTreeLine = (text: string): boolean =>
  text === ROOT || HEADING.test(text) || (BRANCH.test(text) && !text.endsWith('|'));

export class TreeReader implements LineReader {
  private readonly counter = new CgroupCounter();
  private readonly notes = new Notes();
  /** A number stands for each parent's path, as a deep tree's whole paths would outgrow the file. */
  private readonly ids = new Map<string, number>();
  private ancestors: { column: number; id: number }[] = [];
  private hasHeading = false;

  take({ text, indent, number }: Line): boolean {
    const heading = HEADING.exec(text);
    if (heading || (text === ROOT && !this.hasHeading)) {
      const path = heading?.slice(1).find(Boolean) ?? '/';
      this.hasHeading = true;
      this.ancestors = [];
      this.add(path.replace(/^\/sys\/fs\/cgroup\/?/, '/'), -1, number);
      return true;
    }
    const branch = BRANCH.exec(text);
    if (!branch) return text === ROOT || ASIDE.test(text);
    const label = text.slice(branch[0].length);
    if (PROCESS.test(label)) return true;

    const [name] = label.split(/\s/, 1);
    if (/(…|\.\.\.|>)$/.test(name)) {
      this.notes.addOnce(number, t('Names are cut short, so some scopes may not be counted.'));
    }
    const column = indent + branch[1].length;
    while ((this.ancestors.at(-1)?.column ?? -1) >= column) this.ancestors.pop();
    this.add(`${this.ancestors.at(-1)?.id}/${name}`, column, number);
    return true;
  }

  whyNot({ text }: Line): string {
    return t(
      `${quote(text)} is not a line of systemd-cgls. List the cgroups with: ${LISTING_COMMAND}`,
    );
  }

  finish(): CgroupReport {
    const hidden = t(
      `Without --all, systemd-cgls hides empty cgroups, as leaked scopes are. To count them all, use: ${LISTING_COMMAND}`,
    );
    return { kind: 'listing', ...this.counter.counts, notes: [hidden, ...this.notes.all] };
  }

  private add(path: string, column: number, line: number): void {
    this.counter.add(path, line);
    if (!this.ids.has(path)) this.ids.set(structuredClone(path), this.ids.size);
    this.ancestors.push({ column, id: this.ids.get(path)! });
  }
}
