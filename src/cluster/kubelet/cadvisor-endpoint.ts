import type { Census } from './cadvisor.ts';
import type { Scrape } from '../assemblies/worker-node.frame.ts';

/** Counted for an idle cgroup in a dump of the time: 41 to 43, and 44 or 45 by the 1.11 code. */
const LINES_PER_CGROUP = 43;

export function scrapeOf({ all, named, scopes }: Census): Scrape {
  return {
    lines: all * LINES_PER_CGROUP,
    linesWithoutName: (all - named) * LINES_PER_CGROUP,
    scopes,
  };
}
