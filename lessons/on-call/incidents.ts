// Links rely on the order of these, and of each one's draws. A change needs a new version of the game.
import { podNameOf, type Incident, type NodeFacts, type Snapshot } from 'stampede/model';

function worst({ nodes }: Snapshot, badness: (node: NodeFacts) => number): string {
  const running = nodes.filter(({ hasKubelet }) => hasKubelet);
  return `node-${running.reduce((a, b) => (badness(b) > badness(a) ? b : a)).index}`;
}

/** A node that has just been replaced has only seen links being added. */
const linksLatelyLost = ({ logs }: NodeFacts): number =>
  logs.gossip.slice(-12).filter(({ what }) => what === 'link-deleted').length;

const count = (lines: string[], pattern: RegExp): number =>
  lines.filter((line) => pattern.test(line)).length;

/** The times of day that the lines hold, in seconds. */
const secondsIn = (lines: string[]): number[] =>
  lines.flatMap((line) => {
    const [, hours, minutes, seconds] = /(\d\d):(\d\d):(\d\d)/.exec(line) ?? [];
    return hours ? 3600 * Number(hours) + 60 * Number(minutes) + Number(seconds) : [];
  });

export const incidents: Record<string, Incident> = {
  herd: {
    cause: 'A thundering herd of reloads',
    lesson: 'thundering-herd',
    plan: (draw, onset) => ({ at: [`${onset}:server.changesPerSecond=${draw(20, 30) / 10}`] }),
    story:
      'Something began changing containers two or three times a second. Every change made every node’s metadata and DNS services reload everything, and they took the CPU that the web pods needed.',
    sign: {
      metric: 'metadataCores',
      shows: (cores) => cores > 0.3,
      buckets: 6,
      says: 'The metadata and DNS services got busy on every node at once, and stayed busy.',
    },
    evidence: {
      command: (cluster) =>
        `ssh ${worst(cluster, ({ cpu }) => cpu.metadata)} journalctl -u metadata | tail -16`,
      holds(lines) {
        const seconds = secondsIn(lines);
        return count(lines, /reload in/) >= 7 && seconds.at(-1)! - seconds[0] <= 15;
      },
      marks: /reload in/,
      says: 'Each reload begins as the last one ends. A healthy node reloads about once a minute.',
    },
    fix: ['throttle-reloads'],
  },

  jitter: {
    cause: 'Heartbeats in step, for want of jitter',
    lesson: 'jitter',
    plan: (draw, onset) => ({
      at: [`${onset}:kubelets.restartWindow=${draw(8, 16)}s`, `${onset}:restart-kubelets`],
    }),
    story:
      'A configuration change restarted every kubelet within a few seconds. Each reports its status five minutes after the last time, so they have hit the small API server together ever since.',
    sign: {
      metric: 'apiCpuPercent',
      shows: (percent) => percent > 80,
      buckets: 1,
      says: 'The API server was suddenly flat out, and then back to normal until five minutes later.',
    },
    evidence: {
      command: () =>
        'kubectl get nodes -o custom-columns=NAME:.metadata.name,HEARTBEAT:.status.conditions[-1].lastHeartbeatTime',
      holds(lines) {
        // Where each falls in the cycle, as one that is being written may be a whole period old.
        const places = secondsIn(lines).map((seconds) => seconds % 306);
        const inAMinute = (from: number): number =>
          places.filter((place) => (place - from + 306) % 306 < 60).length;
        return Math.max(...places.map(inAMinute)) > 0.85 * places.length;
      },
      marks: /\d\d:\d\d:\d\d/,
      says: 'Nearly every node last reported in the same minute. A healthy cluster is spread over five.',
    },
    fix: ['roll-kubelets'],
  },

  retries: {
    cause: 'A retry storm',
    lesson: 'retry-storms',
    plan: (draw, onset) => ({ at: [`${onset}:network.outage=${draw(8, 20)}s`] }),
    story:
      'The network to the orders database failed for a few seconds. Every order is tried three times, so the queue has grown ever since, and the database answers only callers that have given up.',
    sign: {
      metric: 'offeredPerSecond',
      shows: (rate) => rate > 35,
      buckets: 3,
      says: 'The database began getting three times its usual queries, with no more orders behind them.',
    },
    evidence: {
      command: () => 'kubectl logs orders-db-0 | tail -8',
      holds: (lines) => count(lines, /queued=\d{4}/) === 8,
      marks: /queued=\d{4}/,
      says: 'The database is at full speed and logs no error, while its queue only grows.',
    },
    fix: ['drop-expired'],
  },

  gossip: {
    cause: 'A gossip blowup',
    lesson: 'gossip-blowup',
    plan: (draw, onset) => ({ at: [`${onset}:rollout.nodesPerMinute=${draw(5, 7)}`] }),
    story:
      'A rolling update began replacing the nodes. Each one that left or came back changed a link on every other, and every mesh agent had to work through all of that.',
    sign: {
      metric: 'agentCores',
      shows: (cores) => cores > 0.2,
      buckets: 6,
      says: 'The gossip agent got busy on every node as the first one was replaced.',
    },
    evidence: {
      command: (cluster) =>
        `ssh ${worst(cluster, linksLatelyLost)} journalctl -u protokube | tail -12`,
      holds(lines) {
        const deleted = secondsIn(lines.filter((line) => /deleted/.test(line)));
        return deleted.length >= 3 && secondsIn(lines).at(-1)! - deleted[0] <= 180;
      },
      marks: /connection (added|deleted)/,
      says: 'Links come and go without a pause. In a settled mesh this log is silent.',
    },
    fix: ['pause-rollouts'],
  },

  leak: {
    cause: 'A cgroup leak',
    lesson: 'cgroup-leak',
    plan(draw) {
      const share = `@${draw(75, 90)}%`;
      return {
        at: [`0:systemd.lossRate${share}=1`, `0:systemd.age${share}=${draw(12_000, 15_000)}`],
      };
    },
    story:
      'Most of the nodes had been leaking a cgroup for every CronJob pod, for over a week. Their kubelets had quietly taken all the spare CPU, so there was none when the morning’s traffic came.',
    sign: {
      metric: 'busiestKubeletCores',
      shows: (cores) => cores > 0.3,
      buckets: 6,
      says: 'It was there before the dashboards begin: kubelets using thirty times their usual CPU.',
    },
    evidence: {
      command: (cluster) =>
        `ssh ${worst(cluster, ({ leakedScopes }) => leakedScopes)} systemctl list-units --type=scope | tail -6`,
      holds: (lines) => count(lines, /^\d{5,} loaded units/) === 1,
      marks: /loaded units/,
      says: 'Over ten thousand scopes, each from a mount that ended long ago. Starved kubelets also report in clumps, so the heartbeats can mislead here.',
    },
    // Kubelets that were starved together can be left in step.
    fix: ['clean-up', 'roll-kubelets'],
  },

  probes: {
    cause: 'Starved probes',
    lesson: 'starved-probes',
    plan: (draw, onset) => ({
      set: { 'container.cpuRequest': '10m' },
      at: [`${onset}:neighbours.load@${draw(45, 70)}%=${draw(12, 19) / 10}`],
    }),
    story:
      'Batch jobs filled about half of the nodes. The web pods’ requests protected them, but calico-node requests only 10m. It missed its probes and was killed, again and again, and took its node’s network with it.',
    sign: {
      metric: 'readyPercent',
      shows: (percent) => percent < 90,
      buckets: 3,
      says: 'calico-node stopped being Ready on the nodes that had just filled up.',
    },
    evidence: {
      command: ({ nodes }) =>
        `kubectl describe pod -n kube-system ${podNameOf(nodes.reduce((a, b) => (b.pod.container.restarts > a.pod.container.restarts ? b : a)))}`,
      holds: (lines) => count(lines, /Liveness probe failed/) > 0 && count(lines, /cpu: +10m/) > 0,
      marks: /Liveness probe failed|cpu: |Restart Count/,
      says: 'Its liveness probe kills it, and its request is a hundredth of a core.',
    },
    fix: ['raise-request'],
  },
};
