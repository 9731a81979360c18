// Four failures that look alike: the nodes are full, and web requests fail.
import { podNameOf, type Incident, type NodeFacts } from 'stampede/model';
import { batchJobs, metadataJob, kernelPatch } from '../changes.ts';
import { count, secondsIn, worst } from './evidence.ts';

/** A node that has just rebooted has only seen links being added. */
const linksLatelyLost = ({ logs }: NodeFacts): number =>
  logs.gossip.slice(-12).filter(({ what }) => what === 'link-deleted').length;

export const herd: Incident = {
  cause: 'A thundering herd of reloads',
  lesson: 'thundering-herd',
  plan: () => ({}),
  triggers: [
    {
      plan: (draw, onset) => ({ at: [`${onset}:server.changesPerSecond=${draw(20, 30) / 10}`] }),
      story: 'A job got stuck, editing the services’ metadata two or three times a second.',
      change: metadataJob,
    },
    {
      plan(draw) {
        const perSecond = draw(20, 30) / 10;
        // Again after the morning's deployment, which ends by setting the rate back.
        return { at: [0, 126].map((at) => `${at}s:server.changesPerSecond=${perSecond}`) };
      },
      story:
        'Something had been editing the services’ metadata two or three times a second all night, which hurt nobody until the traffic came.',
    },
  ],
  decoys: [kernelPatch, batchJobs],
  story:
    'Every change made every node’s metadata and DNS services reload everything, and they took the CPU that the web pods needed.',
  sign: {
    metric: 'metadataCores',
    shows: (cores) => cores > 0.3,
    buckets: 6,
    says: 'The metadata and DNS services were busy on every node at once, and stayed so.',
  },
  evidence: {
    command: (cluster) =>
      `ssh ${worst(cluster, ({ cpu }) => cpu.metadata)} journalctl -u metadata | tail -40`,
    holds(lines) {
      const seconds = secondsIn(lines);
      return count(lines, /reload in/) >= 19 && seconds.at(-1)! - seconds[0] <= 30;
    },
    marks: /reload in/,
    says: 'Each reload begins as the last one ends. A healthy node reloads about once a minute.',
  },
  fix: ['throttle-reloads'],
};

export const gossip: Incident = {
  cause: 'A gossip blowup',
  lesson: 'gossip-blowup',
  plan: () => ({}),
  triggers: [
    {
      plan: (draw, onset) => ({ at: [`${onset}:rollout.nodesPerMinute=${draw(5, 7)}`] }),
      story: 'A kernel patch began rebooting the nodes in turn.',
      change: kernelPatch,
    },
    {
      plan: (draw) => ({ at: [`0:rollout.nodesPerMinute=${draw(5, 6)}`] }),
      story:
        'A rolling reboot had been going round the nodes since the night, when there was CPU to spare.',
    },
  ],
  decoys: [metadataJob, batchJobs],
  story:
    'Each node that left or came back changed a link on every other, and every mesh agent had to work through all of that.',
  sign: {
    metric: 'agentCores',
    shows: (cores) => cores > 0.2,
    buckets: 6,
    says: 'The gossip agent got busy on every node as the first one rebooted.',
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
};

export const leak: Incident = {
  cause: 'A cgroup leak',
  lesson: 'cgroup-leak',
  plan(draw) {
    const share = `@${draw(45, 65)}%`;
    return {
      at: [`0:systemd.lossRate${share}=1`, `0:systemd.age${share}=${draw(20_000, 24_000)}`],
    };
  },
  decoys: [metadataJob, kernelPatch, batchJobs],
  story:
    'About half of the nodes had been leaking a cgroup for every CronJob pod since they were built. Their kubelets had quietly taken all the spare CPU, so there was none when the morning’s traffic came.',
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
};

export const probes: Incident = {
  cause: 'Starved probes',
  lesson: 'starved-probes',
  plan: () => ({ set: { 'container.cpuRequest': '10m' } }),
  triggers: [
    {
      plan: (draw, onset) => ({
        at: [`${onset}:neighbours.load@${draw(35, 50)}%=${draw(12, 16) / 10}`],
      }),
      story: 'Batch jobs filled about half of the nodes.',
      change: batchJobs,
    },
    {
      plan(draw, onset) {
        const share = `@${draw(40, 55)}%`;
        return { at: [`0:neighbours.load${share}=0.45`, `${onset}:neighbours.load${share}=1.2`] };
      },
      story:
        'About half of the nodes had busy neighbours all night, and the morning’s traffic filled them.',
    },
  ],
  decoys: [metadataJob, kernelPatch],
  story:
    'The web pods’ requests protected them, but calico-node requests only 10m. It missed its probes and was killed, again and again, and took its node’s network with it.',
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
};
