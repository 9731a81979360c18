import { Load } from './entity.ts';

/** Work that never ends, and does not queue: what it is not given now, it goes without. */
export class Demand extends Load {
  private readonly wanted = this.scope.state(() => new Float64Array(this.scheduler.nodes));

  set(node: number, cores: number): void {
    if (cores === this.wanted[node]) return;
    this.wanted[node] = cores;
    this.scheduler.reshare(node);
  }

  wants(node: number): number {
    return this.wanted[node];
  }

  ask(node: number): void {
    this.wantedCores = this.wanted[node];
    // A thread for each core that it wants, and a whole one even for a trickle.
    this.weight = Math.max(1, this.wantedCores);
  }

  grant(node: number, cores: number): void {
    if (cores !== this.usage.rate(node)) this.usage.set(node, cores);
  }
}
