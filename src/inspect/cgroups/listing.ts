// What `find /sys/fs/cgroup -type d` prints.
import { t } from '../../base/messages.ts';
import { quote } from '../../base/errors.ts';
import { Notes } from '../diagnostics.ts';
import { isPrompt } from '../pasted-text.ts';
import { CgroupCounter, type CgroupReport } from './counts.ts';
import { LISTING_COMMAND } from './finding.ts';
import type { Line, LineReader } from './lines.ts';

export const CONTROLLER =
  '(?:blkio|cpu|cpuacct|cpuset|devices|dmem|freezer|hugetlb|io|irq|memory|misc|net_cls|net_prio|perf_event|pids|rdma)';
/** A debugging pod sees the node's files under a folder such as /host. */
const MOUNT = /^(?:(?:\/[\w.-]+){0,3}\/sys\/fs\/cgroup|\.)(?=\/|$)/;
/** cgroup v1 repeats the tree under each controller. */
const HIERARCHY = new RegExp(`^/(?:${CONTROLLER}(?:,${CONTROLLER})*|systemd|unified)(?=/|$)`);
/** These are listed too when `-type d` is left out. */
const CONTROL_FILE = new RegExp(
  `/(?:(?:cgroup|${CONTROLLER})\\.(?!slice$|service$|scope$)[^/]+|tasks|notify_on_release|release_agent)$`,
);

/** What is left of a colour code whose escape character was lost. No cgroup's name has a `[`. */
const COLOUR_REMAINS = /\[[\d;]{0,30}[mK]/g;

export const isListed = (text: string): boolean =>
  MOUNT.test(text) && (!text.startsWith('.') || /\.(slice|scope)\b|kubepods/.test(text));

export class ListingReader implements LineReader {
  private readonly counter = new CgroupCounter();
  private readonly notes = new Notes();

  take({ text: written, number }: Line): boolean {
    const text = written.replace(COLOUR_REMAINS, '');
    if (text.startsWith('find: ')) {
      this.notes.add(number, t(`Some cgroups may be missing: ${quote(text)}`));
      return true;
    }
    if (!MOUNT.test(text) || isPrompt(text)) return false;
    const path = text.replace(MOUNT, '').replace(HIERARCHY, '').replace(/\/$/, '');
    if (!CONTROL_FILE.test(path)) this.counter.add(path || '/', number);
    return true;
  }

  whyNot({ text }: Line): string {
    return t(`${quote(text)} is not a cgroup's path. List them with: ${LISTING_COMMAND}`);
  }

  finish(): CgroupReport {
    return { kind: 'listing', ...this.counter.counts, notes: this.notes.all };
  }
}
