import { columns, type Cell } from '../layout.ts';
import { busyCores, mibOf, nodeName, usedMb } from '../node-facts.ts';
import { Refusal } from '../shell/refusal.ts';
import { selectNodes } from './nodes.ts';
import { nodeOf, selectPods } from './pods.ts';
import { millicores, percent } from './quantity.ts';
import { nothingFound, subjectOf, type Request } from './request.ts';

const UNKNOWN = '<unknown>';

interface Usage {
  headings: string[];
  rows: { cpu: number; memory: number; cells: Cell[] }[];
}

function nodeUsage({ cluster }: Request, names: string[]): Usage {
  const rows = selectNodes(cluster, names).map((node) => {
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
  const rows = selectPods(request, names).flatMap((pod) => {
    const { namespace, name, state, usedCores, memoryMb } = pod;
    if (
      usedCores === undefined ||
      !nodeOf(pod, request.cluster)?.hasKubelet ||
      state !== 'running'
    ) {
      if (names.length === 0) return [];
      throw new Refusal(`error: Metrics not available for pod ${namespace}/${name}`);
    }
    const cells = [namespace, name, millicores(usedCores), `${mibOf(memoryMb)}Mi`];
    return { cpu: usedCores, memory: memoryMb, cells: cells.slice(firstColumn) };
  });
  return {
    headings: ['NAMESPACE', 'NAME', 'CPU(cores)', 'MEMORY(bytes)'].slice(firstColumn),
    rows,
  };
}

export function top(request: Request): string[] {
  const { 'sort-by': order, 'no-headers': isBare } = request.options;
  if (order !== undefined && order !== 'cpu' && order !== 'memory') {
    throw new Refusal('error: --sort-by accepts only cpu or memory');
  }
  const { kind, names } = subjectOf(request.operands, ['nodes', 'pods']);
  const { headings, rows } = (kind === 'nodes' ? nodeUsage : podUsage)(request, names);
  if (rows.length === 0) return nothingFound(request, kind);
  if (order) rows.sort((a, b) => b[order] - a[order]);
  return columns([...(isBare ? [] : [headings]), ...rows.map(({ cells }) => cells)]);
}
