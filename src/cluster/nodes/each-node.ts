export function forEachNode(nodes: number, visit: (node: number) => void): void {
  for (let node = 0; node < nodes; node++) visit(node);
}

/** Over the numbers from 0 up to `count`. */
export function sumOver(count: number, read: (index: number) => number): number {
  let total = 0;
  for (let index = 0; index < count; index++) total += read(index);
  return total;
}

export function meanOverNodes(nodes: number, read: (node: number) => number): number {
  return sumOver(nodes, read) / nodes;
}
