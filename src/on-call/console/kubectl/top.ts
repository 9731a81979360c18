import { t } from '../../../base/messages.ts';
import { columns, type Cell } from '../layout.ts';
import { busyCores, mibOf, nodeName, usedMb } from '../node-facts.ts';
import { nodeOf } from '../pod-facts.ts';
import { Refusal, tryOneOf } from '../shell/refusal.ts';
import { millicores, percent } from './quantity.ts';
import type { Request, Verb } from './request.ts';
import { NODES } from './resources/nodes.ts';
import { PODS } from './resources/pods.ts';
import { nothingFound, select, subjectsOf } from './select.ts';

const UNKNOWN = '<unknown>';
const CHOICES = ['nodes', 'pods'];

interface Usage {
  headings: string[];
  rows: { cpu: number; memory: number; cells: Cell[] }[];
}

function nodeUsage(request: Request, names: string[]): Usage {
  const { cluster } = request;
  const rows = select(request, { type: NODES, names }).map(({ facts: node }) => {
    const name = nodeName(node.index);
    // It is the kubelet that serves a node's metrics.
    if (!node.hasKubelet) return { cpu: -1, memory: -1, cells: [name, ...Array(4).fill(UNKNOWN)] };
    const [cpu, memory] = [busyCores(node), usedMb(node)];
    const cpuCells = [millicores(cpu), percent(cpu, cluster.cores)];
    const memoryCells = [`${mibOf(memory)}Mi`, percent(memory, cluster.memoryMb)];
    return { cpu, memory, cells: [name, ...cpuCells, ...memoryCells] };
  });
  return { headings: ['NAME', 'CPU(cores)', 'CPU%', 'MEMORY(bytes)', 'MEMORY%'], rows };
}

function podUsage(request: Request, names: string[]): Usage {
  const firstColumn = request.options['all-namespaces'] ? 0 : 1;
  const pods = select(request, { type: PODS, names });
  const rows = pods.flatMap(({ facts: pod }) => {
    const { namespace, name, state, usedCores, memoryMb } = pod;
    const hasKubelet = nodeOf(pod, request.cluster)?.hasKubelet ?? true;
    if (usedCores === undefined || !hasKubelet || state !== 'running') return [];
    const cells = [namespace, name, millicores(usedCores), `${mibOf(memoryMb)}Mi`];
    return { cpu: usedCores, memory: memoryMb, cells: cells.slice(firstColumn) };
  });
  if (pods.length > 0 && rows.length === 0) {
    const { namespace, name, usedCores } = pods[0].facts;
    const advice = usedCores === undefined ? t('Its CPU and memory are not simulated.') : undefined;
    throw new Refusal(`error: Metrics not available for pod ${namespace}/${name}`, advice);
  }
  return {
    headings: ['NAMESPACE', 'NAME', 'CPU(cores)', 'MEMORY(bytes)'].slice(firstColumn),
    rows,
  };
}

export const top: Verb = {
  options: ['all-namespaces', 'selector', 'field-selector', 'sort-by', 'no-headers'],
  unsimulated: '--containers --show-capacity --show-swap --sum --use-protocol-buffers',
  run(request) {
    const { 'sort-by': order, 'no-headers': isBare } = request.options;
    if (order !== undefined && order !== 'cpu' && order !== 'memory') {
      throw new Refusal('error: --sort-by accepts only cpu or memory');
    }
    const [{ type, names }, another] = subjectsOf(request.operands, CHOICES);
    if (another || !CHOICES.includes(type.names[0])) {
      throw new Refusal(
        `error: unknown command "${request.operands[0]}" for "kubectl top"`,
        tryOneOf(CHOICES),
      );
    }
    const { headings, rows } = (type.kind === NODES.kind ? nodeUsage : podUsage)(request, names);
    if (rows.length === 0) return nothingFound(request, [type]);
    if (order) rows.sort((a, b) => b[order] - a[order]);
    return columns([...(isBare ? [] : [headings]), ...rows.map(({ cells }) => cells)]);
  },
};
