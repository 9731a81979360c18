// Group scheduling, after Linux's kernel/sched/fair.c in the fluid limit.
import type { Scope } from '../../engine/scope.ts';
import type { Claimant, Scheduler } from './claimant.ts';
import { Demand } from './demand.ts';
import { Quota } from './quota.ts';
import { RunQueue, type RunQueueOptions } from './run-queue.ts';
import { Threads } from './threads.ts';

const DEFAULT_SHARES = 1024;
export const DEFAULT_QUOTA_PERIOD_MS = 100;

/** Holds either cgroups or the loads that do the work. Build the tree while wiring. */
export class Cgroup implements Claimant {
  weight = 0;
  wantedCores = 0;
  hasJobs = false;
  private readonly members: Claimant[] = [];
  private readonly sharesByNode: Float64Array;
  private quota?: Quota;
  private allowance = Infinity;
  private membersWant = 0;

  constructor(
    private readonly scope: Scope,
    private readonly scheduler: Scheduler,
    shares = DEFAULT_SHARES,
  ) {
    this.sharesByNode = scope.state(() => new Float64Array(scheduler.nodes).fill(shares));
  }

  addCgroup(name: string, shares?: number): Cgroup {
    return this.add(new Cgroup(this.scope.within(name), this.scheduler, shares));
  }

  addDemand(name = 'demand'): Demand {
    return this.add(new Demand(this.scope.within(name), this.scheduler));
  }

  addThreads(name = 'threads'): Threads {
    return this.add(new Threads(this.scope.within(name), this.scheduler));
  }

  addRunQueue(options: RunQueueOptions, name = 'run-queue'): RunQueue {
    return this.add(new RunQueue(this.scope.within(name), this.scheduler, options));
  }

  /** Lets the cgroup have a limit, which is then set with the function that this returns. */
  addQuota(periodMs = DEFAULT_QUOTA_PERIOD_MS): (node: number, limitCores: number) => void {
    const quota = (this.quota ??= new Quota(this.scope.within('quota'), this.scheduler, periodMs));
    return (node, limitCores) => {
      if (limitCores === quota.limitCores(node)) return;
      quota.setLimit(node, limitCores);
      this.scheduler.reshare(node);
    };
  }

  shares(node: number): number {
    return this.sharesByNode[node];
  }

  setShares(node: number, shares: number): void {
    if (shares === this.sharesByNode[node]) return;
    this.sharesByNode[node] = shares;
    this.scheduler.reshare(node);
  }

  cores(node: number): number {
    return this.members.reduce((total, member) => total + member.cores(node), 0);
  }

  usedMs(node: number): number {
    return this.members.reduce((total, member) => total + member.usedMs(node), 0);
  }

  throttledMs(node: number): number {
    return this.quota?.throttledMs(node) ?? 0;
  }

  isThrottled(node: number): boolean {
    return this.quota?.isThrottled(node) ?? false;
  }

  ask(node: number): void {
    let wanted = 0;
    let hasJobs = false;
    for (const member of this.members) {
      member.ask(node);
      wanted += member.wantedCores;
      hasJobs ||= member.hasJobs;
    }
    this.weight = this.sharesByNode[node];
    this.hasJobs = hasJobs;
    this.membersWant = wanted;
    this.allowance = this.quota ? this.quota.allowance(node, hasJobs) : Infinity;
    this.wantedCores = Math.min(wanted, this.allowance);
  }

  grant(node: number, cores: number): void {
    this.quota?.spend(node, cores, this.membersWant, this.allowance);
    if (cores >= this.membersWant) {
      for (const member of this.members) member.grant(node, member.wantedCores);
      return;
    }
    const coresPerWeight = this.fairLevel(cores);
    for (const member of this.members) {
      member.grant(node, Math.min(member.wantedCores, coresPerWeight * member.weight));
    }
  }

  /** Members that want less than their share keep what they want, and the rest goes round again. */
  private fairLevel(cores: number): number {
    for (let level = 0; ;) {
      let left = cores;
      let hungryWeight = 0;
      for (const { wantedCores, weight } of this.members) {
        if (wantedCores <= level * weight) left -= wantedCores;
        else hungryWeight += weight;
      }
      if (hungryWeight === 0 || left / hungryWeight <= level) return level;
      level = left / hungryWeight;
    }
  }

  private add<Member extends Claimant>(member: Member): Member {
    this.members.push(member);
    return member;
  }
}
