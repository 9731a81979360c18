// Group scheduling, after Linux's kernel/sched/fair.c in the fluid limit.
import type { Scope } from '../../engine/scope.ts';
import { CgroupSet } from './cgroup-set.ts';
import { Demand } from './demand.ts';
import type { Entity, Scheduler } from './entity.ts';
import { Quota } from './quota.ts';
import { RunQueue, type RunQueueOptions } from './run-queue.ts';
import { Threads } from './threads.ts';

const DEFAULT_SHARES = 1024;
export const DEFAULT_QUOTA_PERIOD_MS = 100;
const CHANGED = -1;
/** What `last` holds for each node, side by side so that they share a cache line. */
const GRANTED = 0;
const WANTED = 1;
const WEIGHT = 2;
const HAS_JOBS = 3;
const STRIDE = 4;

/** Holds either cgroups or the loads that do the work. Build the tree while wiring. */
export class Cgroup implements Entity, Scheduler {
  weight = 0;
  wantedCores = 0;
  hasJobs = false;
  isSteady = false;
  readonly nodes: number;
  /** Present once `addQuota` has been called. */
  quota?: Quota;
  private readonly members: Entity[] = [];
  private readonly sets: CgroupSet<Cgroup>[] = [];
  private readonly sharesByNode: Float64Array;
  /**
   * The last ask and grant, so that a reshare can skip a cgroup in which nothing has changed. They
   * are no part of the state, as working them out again gives the same.
   */
  private readonly last: Float64Array;
  private allowance = Infinity;
  private membersWant = 0;

  constructor(
    private readonly scope: Scope,
    private readonly parent: Scheduler,
    shares = DEFAULT_SHARES,
  ) {
    this.nodes = parent.nodes;
    this.sharesByNode = scope.state(() => new Float64Array(parent.nodes).fill(shares));
    this.last = new Float64Array(parent.nodes * STRIDE).fill(CHANGED);
  }

  reshare(node: number): void {
    this.last[node * STRIDE + GRANTED] = CHANGED;
    this.parent.reshare(node);
  }

  takeIdle(node: number, cores: number): boolean {
    this.last[node * STRIDE + GRANTED] = CHANGED;
    return !this.isLimited(node) && Boolean(this.parent.takeIdle?.(node, cores));
  }

  addCgroup(name: string, shares?: number): Cgroup {
    return this.add(new Cgroup(this.scope.within(name), this, shares));
  }

  /** Room for so many identical cgroups, each of which can be placed on any node. */
  addSet(name: string, slots: number, shares?: number): CgroupSet<Cgroup> {
    const scope = this.scope.within(name);
    const set = new CgroupSet(scope, this, slots, (each) => new Cgroup(scope, each, shares));
    this.sets.push(set);
    return set;
  }

  addDemand(name = 'demand'): Demand {
    return this.add(new Demand(this.scope.within(name), this));
  }

  addThreads(name = 'threads'): Threads {
    return this.add(new Threads(this.scope.within(name), this));
  }

  addRunQueue(options: RunQueueOptions, name = 'run-queue'): RunQueue {
    return this.add(new RunQueue(this.scope.within(name), this, options));
  }

  /** Lets the cgroup have a limit, which is then set with the function that this returns. */
  addQuota(periodMs = DEFAULT_QUOTA_PERIOD_MS): (node: number, limitCores: number) => void {
    const quota = (this.quota ??= new Quota(this.scope.within('quota'), this, periodMs));
    return (node, limitCores) => {
      if (limitCores === quota.limitCores(node)) return;
      quota.setLimit(node, limitCores);
      this.reshare(node);
    };
  }

  shares(node: number): number {
    return this.sharesByNode[node];
  }

  setShares(node: number, shares: number): void {
    if (shares === this.sharesByNode[node]) return;
    this.sharesByNode[node] = shares;
    this.reshare(node);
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
    const { last } = this;
    const at = node * STRIDE;
    if (last[at + GRANTED] === CHANGED) return this.askMembers(node);
    this.weight = last[at + WEIGHT];
    this.wantedCores = last[at + WANTED];
    this.hasJobs = last[at + HAS_JOBS] === 1;
  }

  grant(node: number, cores: number): void {
    const { last } = this;
    const at = node * STRIDE;
    this.isSteady = cores === last[at + GRANTED];
    if (this.isSteady) return;
    if (last[at + GRANTED] !== CHANGED) this.askMembers(node);
    this.isSteady = this.grantMembers(node, cores);
    last[at + GRANTED] = this.isSteady ? cores : CHANGED;
    last[at + WANTED] = this.wantedCores;
    last[at + WEIGHT] = this.weight;
    last[at + HAS_JOBS] = Number(this.hasJobs);
  }

  private askMembers(node: number): void {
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

  /** Says whether all of them are steady. A quota never is, as its periods pass. */
  private grantMembers(node: number, cores: number): boolean {
    const members = this.membersOn(node);
    this.quota?.spend(node, cores, this.membersWant, this.allowance);
    const coresPerWeight = cores >= this.membersWant ? Infinity : fairLevel(members, cores);
    let isSteady = !this.isLimited(node);
    for (const member of members) {
      const { wantedCores, weight } = member;
      member.grant(node, wantedCores && Math.min(wantedCores, coresPerWeight * weight));
      isSteady &&= member.isSteady;
    }
    return isSteady;
  }

  private isLimited(node: number): boolean {
    return this.quota !== undefined && this.quota.limitCores(node) < Infinity;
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
