// After rancher-metadata 0.9.1's subscribe.go and pkg/kicker: one reload at a time, and one flag.
import type { Message } from '../../engine/kernel.ts';
import { readingOf, scaled } from '../../engine/meters.ts';
import { definePart } from '../../engine/part.ts';
import { Stopwatches } from '../../engine/stopwatches.ts';
import type { Cgroup } from '../cpu/cgroup.ts';
import { quotaCoresOf } from '../nodes/resources.ts';
import { forEachNode, meanOverNodes } from '../nodes.ts';
import { reloaderDeclaration } from './reloader.declaration.ts';

const QUOTA_PERIOD_MS = 400;
/** In the report's log, a download took from 10 to 51 ms of a reload's 317, and 28 on average. */
const DOWNLOAD_SHARE = 28 / 317;
const DOWNLOAD_SWING = 0.65;
const NONE = Infinity;

export type ReloadPhase = 'idle' | 'waiting' | 'downloading' | 'building';

export interface Reload {
  version: number;
  tookMs: number;
  /** What it would have taken on a free core. */
  costMs: number;
}

interface Ports {
  hosts: number;
  cgroup: Cgroup;
  serverVersion(): number;
  /** Delivers `go` when the host may reload. */
  askToReload(host: number, go: Message): void;
  began(host: number, version: number): void;
  applied(host: number, reload: Reload): void;
}

export const reloader = definePart(reloaderDeclaration, (context, ports: Ports) => {
  const { settings } = context;
  const { hosts, cgroup } = ports;
  const state = context.state(() => ({
    phase: new Array<ReloadPhase>(hosts).fill('idle'),
    again: new Uint8Array(hosts),
    appliedVersion: new Uint32Array(hosts),
    /** The rest describe the reload in hand. */
    version: new Uint32Array(hosts),
    beganMs: new Float64Array(hosts),
    costMs: new Float64Array(hosts),
    /** When the first change was made that it does not hold. */
    missedMs: new Float64Array(hosts).fill(NONE),
    usedBeforeMs: new Float64Array(hosts),
  }));
  const work = cgroup.addThreads();
  const setLimit = cgroup.addQuota(QUOTA_PERIOD_MS);
  const limitOf = context.settingByNode('cpuLimit');
  const downloadTimes = context.random('download', hosts);
  const staleness = new Stopwatches(context.within('staleness'), hosts);
  const reloads = context.unchartedGauge('reloads');
  const downloads = context.gauge('downloadsInFlight');

  function ask(host: number): void {
    state.phase[host] = 'waiting';
    ports.askToReload(host, download.for(host));
  }

  const download = context.event((host) => {
    const version = ports.serverVersion();
    const deltaMs = Math.max(1, version - state.appliedVersion[host]) * settings.deltaCost;
    const costMs = Math.min(settings.reloadCost, settings.deltas ? deltaMs : Infinity);
    state.phase[host] = 'downloading';
    state.again[host] = 0;
    state.version[host] = version;
    state.beganMs[host] = context.nowMs;
    state.costMs[host] = costMs;
    state.missedMs[host] = NONE;
    downloads.add(1);
    const luck = downloadTimes.between(1 - DOWNLOAD_SWING, 1 + DOWNLOAD_SWING, host);
    build.after(costMs * DOWNLOAD_SHARE * luck, host);
    ports.began(host, version);
  });

  const buildMs = (host: number): number => state.costMs[host] * (1 - DOWNLOAD_SHARE);
  const build = context.event((host) => {
    state.phase[host] = 'building';
    state.usedBeforeMs[host] = work.usedMs(host);
    downloads.add(-1);
    work.run(host, buildMs(host), apply.for(host));
  });

  const apply = context.event((host) => {
    const version = (state.appliedVersion[host] = state.version[host]);
    state.phase[host] = 'idle';
    reloads.add(1);
    staleness.restart(host, state.missedMs[host]);
    const tookMs = context.nowMs - state.beganMs[host];
    ports.applied(host, { version, tookMs, costMs: state.costMs[host] });
    if (state.again[host]) ask(host);
  });

  const applyLimits = (): void =>
    forEachNode(hosts, (host) => setLimit(host, quotaCoresOf(limitOf(host), QUOTA_PERIOD_MS)));
  context.onStart(applyLimits);
  context.onChange({ after: applyLimits });
  context.integral('reloadsPerHostPerSecond', () => (1000 * reloads.value) / hosts);
  context.integral(
    'reloadsSoFar',
    () => reloads.integral() / hosts,
    scaled(reloads, () => 1 / hosts),
  );
  context.integral(
    'staleSeconds',
    () => meanOverNodes(hosts, (host) => staleness.integral(host)) / 1000,
    readingOf(() => meanOverNodes(hosts, (host) => staleness.elapsedMs(host)) / 1000),
  );
  context.summary('reloadsPerHost', () => reloads.value / hosts);

  return {
    /** For measuring only: the host does not know yet. */
    serverChanged(host: number): void {
      if (state.missedMs[host] !== NONE) return;
      state.missedMs[host] = context.nowMs;
      if (!staleness.isRunning(host)) staleness.restart(host);
    },
    /** It never looks at the version, so a late or repeated notice costs a whole reload. */
    notify(host: number): void {
      if (state.phase[host] === 'idle') ask(host);
      else if (state.phase[host] !== 'waiting') state.again[host] = 1;
    },
    /** The host has gone down. A reload in hand runs out, but none follows it. */
    stop(host: number): void {
      state.again[host] = 0;
      state.missedMs[host] = NONE;
      staleness.stop(host);
    },
    phase: (host: number): ReloadPhase => state.phase[host],
    hasFlag: (host: number): boolean => state.again[host] === 1,
    /** From 0 to 1 through the build. */
    progress: (host: number): number =>
      state.phase[host] === 'building'
        ? (work.usedMs(host) - state.usedBeforeMs[host]) / buildMs(host)
        : 0,
    /** The age of the oldest change that the host does not have. */
    staleMs: (host: number): number => staleness.elapsedMs(host),
  };
});
