// Group scheduling, after Linux's kernel/sched/fair.c in the fluid limit.
import type { Scope } from '../../engine/scope.ts';
import { CgroupSet } from './cgroup-set.ts';
import type { Entity, Scheduler } from './entity.ts';
import { Demand } from './demand.ts';
import { Quota } from './quota.ts';
import { RunQueue, type RunQueueOptions } from './run-queue.ts';
import { Threads } from './threads.ts';

const DEFAULT_SHARES = 1024;
export const DEFAULT_QUOTA_PERIOD_MS = 100;

/** Holds either cgroups or the loads that do the work. Build the tree while wiring. */
export class Cgroup implements Entity {
  weight = 0;
  wantedCores = 0;
  hasJobs = false;
  private readonly members: Entity[] = [];
  private readonly sets: CgroupSet<Cgroup>[] = [];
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

  /** Room for so many like cgroups, each of which can be placed on any node. */
  addSet(name: string, slots: number, shares?: number): CgroupSet<Cgroup> {
    const scope = this.scope.within(name);
    const set = new CgroupSet(
      scope,
      this.scheduler,
      slots,
      (each) => new Cgroup(scope, each, shares),
    );
    this.sets.push(set);
    return set;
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
    return this.membersOn(node).reduce((total, member) => total + member.cores(node), 0);
  }

  usedMs(node: number): number {
    let totalMs = 0;
    for (const member of this.membersOn(node)) totalMs += member.usedMs(node);
    for (const set of this.sets) totalMs += set.usedByDepartedMs(node);
    return totalMs;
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
    for (const member of this.membersOn(node)) {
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
    const members = this.membersOn(node);
    this.quota?.spend(node, cores, this.membersWant, this.allowance);
    if (cores >= this.membersWant) {
      for (const member of members) member.grant(node, member.wantedCores);
      return;
    }
    const coresPerWeight = fairLevel(members, cores);
    for (const member of members) {
      member.grant(node, Math.min(member.wantedCores, coresPerWeight * member.weight));
    }
  }

  private membersOn(node: number): Entity[] {
    if (this.sets.length === 0) return this.members;
    return this.members.concat(...this.sets.map((set) => set.entitiesOn(node)));
  }

  private add<Member extends Entity>(member: Member): Member {
    this.members.push(member);
    return member;
  }
}

/** Members that want less than their share keep what they want, and the rest goes round again. */
function fairLevel(members: Entity[], cores: number): number {
  for (let level = 0; ;) {
    let left = cores;
    let hungryWeight = 0;
    for (const { wantedCores, weight } of members) {
      if (wantedCores <= level * weight) left -= wantedCores;
      else hungryWeight += weight;
    }
    if (hungryWeight === 0 || left / hungryWeight <= level) return level;
    level = left / hungryWeight;
  }
}
