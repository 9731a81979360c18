// The containers of one described object.
import { t } from '../../../base/messages.ts';
import { errorAtLine } from '../../diagnostics.ts';
import { PROBES, type ProbeName } from '../container.ts';
import { NO_CPU, type Cpu, type WrittenContainer } from '../defaults.ts';
import { parseMillicores } from '../values.ts';
import type { Entry } from './entries.ts';
import { parseProbe } from './probe.ts';

const CONTAINER_NAME = /^[a-z0-9][a-z0-9-]*$/;
/** A volume's name looks like a container's, but has none of these under it. */
export const CONTAINER_KEY = /^(Container ID|Image|Limits|Requests|Liveness|Readiness|Startup)$/;
const AFTER_CONTAINERS =
  /^(Ephemeral Containers|Readiness Gates|Conditions|Volumes|QoS Class|Events)$/;

export function cpuWith(cpu: Cpu, heading: string, { key, value, line }: Entry): Cpu {
  if (key !== 'cpu' || !/^(Limits|Requests)$/.test(heading)) return cpu;
  const amount = heading === 'Limits' ? 'limitMillis' : 'requestMillis';
  if (cpu[amount] !== null) throw repeated(heading, line);
  return { ...cpu, [amount]: parseMillicores(value, line) };
}

const repeated = (key: string, line: number): Error =>
  errorAtLine(line, t(`${key} is here twice. Is the line with a container’s name missing?`));

/** `entries` are those under its name. It goes by headings, as a paste may have lost its indents. */
function readContainer(container: WrittenContainer, entries: Entry[]): WrittenContainer {
  const keyIndent = entries.find(({ key }) => CONTAINER_KEY.test(key))!.indent;
  let heading = '';
  for (const entry of entries) {
    if (entry.indent <= keyIndent && /^[A-Z]/.test(entry.key)) heading = entry.key;
    container.cpu = cpuWith(container.cpu, heading, entry);
    const probe = entry.key.toLowerCase() as ProbeName;
    if (heading !== entry.key || !PROBES.includes(probe)) continue;
    if (container[probe]) throw repeated(entry.key, entry.line);
    container[probe] = parseProbe(entry.value, entry.line);
  }
  // The output leaves out restartPolicy, but only a sidecar may have probes.
  return { ...container, sidecar: container.init && PROBES.some((probe) => container[probe]) };
}

export function containersIn(entries: Entry[]): WrittenContainer[] {
  const blocks: { container: WrittenContainer; entries: Entry[] }[] = [];
  // Without a heading, the paste begins in or at a container.
  const hasHeading = entries.some(({ key }) => /^(Init )?Containers$/.test(key));
  let list = hasHeading ? undefined : 'Containers';
  let block: (typeof blocks)[number] | undefined;
  let keyIndent = Infinity;
  for (const entry of entries) {
    const { key, value, indent, line } = entry;
    const isOuter = indent <= keyIndent;
    const begin = (name?: string): void => {
      const container = { name, line, init: list === 'Init Containers', cpu: NO_CPU };
      blocks.push((block = { container, entries: [] }));
    };
    if (isOuter && /^(Init )?Containers$/.test(key)) [list, block] = [key, undefined];
    else if (isOuter && AFTER_CONTAINERS.test(key)) list = undefined;
    else if (list && isOuter && !value && CONTAINER_NAME.test(key)) begin(key);
    else if (list && (block || CONTAINER_KEY.test(key))) {
      if (!block) begin();
      if (keyIndent === Infinity && CONTAINER_KEY.test(key)) keyIndent = indent;
      block!.entries.push(entry);
    }
  }
  return blocks
    .filter((each) => each.entries.some(({ key }) => CONTAINER_KEY.test(key)))
    .map((each) => readContainer(each.container, each.entries));
}
