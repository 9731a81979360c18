// Two failures that look alike: calls to the API server are late, or fail.
import type { Incident } from 'stampede/model';
import { kubeletConfig, telemetryAgent } from '../changes.ts';
import { count, secondsIn } from './evidence.ts';

const ALL_PODS = /\/api\/v1\/pods[",].*telemetry|telemetry.*\/api\/v1\/pods"/;

/** Where no report gets through, the heartbeats are those from before the restart. */
const startedTogether: Incident['evidence'] = {
  command: () => 'kubectl get events --field-selector reason=Starting',
  holds(lines, { nodes }) {
    const ages = lines.flatMap((line) => {
      const [, minutes, seconds = 0] = /^(\d+)m(\d+)?s? /.exec(line) ?? [];
      return minutes ? 60 * Number(minutes) + Number(seconds) : [];
    });
    const near = (age: number): number => ages.filter((other) => Math.abs(other - age) < 20).length;
    return Math.max(0, ...ages.map(near)) > 0.85 * nodes.length;
  },
  marks: /Starting kubelet/,
  says: 'Every kubelet started within the same few seconds. The API server’s log has no list of all pods.',
};

export const jitter: Incident = {
  cause: 'Heartbeats in step, for want of jitter',
  lesson: 'jitter',
  plan: (draw, onset) => ({
    at: [`${onset}:kubelets.restartWindow=${draw(8, 16)}s`, `${onset}:restart-kubelets`],
  }),
  triggers: [
    {
      plan: () => ({}),
      story:
        'A new configuration restarted every kubelet within a few seconds. Each reports its status five minutes after the last time, so they have hit the small API server together ever since.',
      change: kubeletConfig,
    },
    {
      plan: () => ({ set: { 'api.seats': 98, 'api.statusWriteCost': '700ms' } }),
      story:
        'A new configuration restarted every kubelet within a few seconds, and each began by reporting its status. The API server takes on all of those at once, so they time out together, and are sent again.',
      change: kubeletConfig,
      evidence: startedTogether,
      fix: ['limit-seats', 'roll-kubelets'],
    },
  ],
  decoys: [telemetryAgent],
  story: 'Nothing in a kubelet moves it out of step.',
  sign: {
    metric: 'apiCpuPercent',
    shows: (percent) => percent > 80,
    buckets: 1,
    says: 'The API server was suddenly flat out, as every kubelet reported at once.',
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
};

export const lists: Incident = {
  cause: 'A storm of lists',
  lesson: 'list-storm',
  plan: (_, onset) => ({ at: [`${onset}:operator.rollOut`] }),
  triggers: [
    {
      plan: () => ({ set: { 'servers.memory': '3G' } }),
      story:
        'A telemetry agent was rolled out, and every copy listed all the pods. That takes more memory than the API server has, so it is killed each time that it starts.',
      change: telemetryAgent,
      // It comes back to a report from every kubelet.
      fix: ['block-agent', 'grow-api', 'roll-kubelets'],
    },
    {
      plan: () => ({ set: { 'telemetry.path': 'etcd', 'objects.podSize': '44k' } }),
      story:
        'A telemetry agent was rolled out, and every copy listed all the pods, from etcd. The lists share one core, so none is done in time.',
      change: telemetryAgent,
    },
  ],
  decoys: [kubeletConfig],
  story: 'Each agent tries again a second after it fails.',
  sign: {
    metric: 'agentPods',
    shows: (pods) => pods > 0,
    buckets: 1,
    says: 'The agent reached every node within seconds, and the API server’s memory leapt.',
  },
  evidence: {
    command: () => 'ssh control-plane journalctl -u kube-apiserver | grep -i list | tail -8',
    holds: (lines) => count(lines, ALL_PODS) >= 6,
    marks: ALL_PODS,
    says: 'One client lists every pod in the cluster, over and over.',
  },
  fix: ['block-agent', 'roll-kubelets'],
};
