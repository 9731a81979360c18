// After rancher-metadata 0.9.1's subscribe.go and pkg/kicker: one reload at a time, and one flag.
import { t } from '../../base/messages.ts';
import { readingOf, scaled } from '../../engine/meters.ts';
import { definePart } from '../../engine/part.ts';
import { Signal } from '../../engine/signal.ts';
import { Stopwatches } from '../../engine/stopwatches.ts';
import { narration } from '../monitoring/narration.ts';
import { nodeCpu } from '../nodes/cpu.ts';
import { forEachNode, meanOverNodes } from '../nodes/each-node.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { quotaCoresOf } from '../nodes/resources.ts';
import { pacer } from './reload-limiter.ts';
import { reloaderDeclaration } from './reloader.declaration.ts';
import { metadataServer } from './server.ts';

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

export const reloader = definePart(reloaderDeclaration, (context) => {
  const { settings } = context;
  const { capacity: hosts, onDown } = context.use(nodeTable);
  const server = context.use(metadataServer);
  const limiter = context.use(pacer);
  const narrator = context.find(narration);
  const cgroup = context.use(nodeCpu).addUnit(context.qualify('metadata'));
  const began = new Signal<[host: number, version: number]>();
  const applied = new Signal<[host: number, reload: Reload]>();
  const state = context.state(() => ({
    phase: new Array<ReloadPhase>(hosts).fill('idle'),
    again: new Uint8Array(hosts),
    appliedVersion: new Uint32Array(hosts),
    /** The rest describe the reload in hand. */
    version: new Uint32Array(hosts),
    beganMs: new Float64Array(hosts).fill(-Infinity),
    downloadedMs: new Float64Array(hosts).fill(-Infinity),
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
    limiter.ask(host, download.for(host));
  }

  const download = context.event((host) => {
    const version = server.version();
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
    const downloadMs = costMs * DOWNLOAD_SHARE * luck;
    state.downloadedMs[host] = context.nowMs + downloadMs;
    build.after(downloadMs, host);
    narrator?.tell(host, 'fetch', () => t(`metadata: fetching version ${version}`));
    began.emit(host, version);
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
    narrator?.tell(host, 'reloaded', () =>
      t(`metadata: serving version ${version}, ${Math.round(tookMs)} ms`),
    );
    applied.emit(host, { version, tookMs, costMs: state.costMs[host] });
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

  server.changed.on((host) => {
    if (state.missedMs[host] !== NONE) return;
    state.missedMs[host] = context.nowMs;
    if (!staleness.isRunning(host)) staleness.restart(host);
  });
  // It never looks at the version, so a late or repeated notice costs a whole reload.
  server.notified.on((host, version) => {
    narrator?.tell(host, 'notice', () => t(`metadata: told of version ${version}`));
    limiter.noticed(host);
    if (state.phase[host] === 'idle') ask(host);
    else if (state.phase[host] !== 'waiting') state.again[host] = 1;
  });
  // A reload in hand runs out, but none follows it.
  onDown((host) => {
    state.again[host] = 0;
    state.missedMs[host] = NONE;
    staleness.stop(host);
  });

  return {
    cgroup,
    began,
    applied,
    phase: (host: number): ReloadPhase => state.phase[host],
    limitCores: limitOf,
    sendsDeltas: (): boolean => settings.deltas,
    /** The latest, which may be under way. */
    download: (host: number): { fromMs: number; untilMs: number } => ({
      fromMs: state.beganMs[host],
      untilMs: state.downloadedMs[host],
    }),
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
