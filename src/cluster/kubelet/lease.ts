import { definePart } from '../../engine/part.ts';
import type { Channel } from '../requests.ts';
import { renewEachLease } from './lease-loop.ts';
import { standInForLeases } from './lease-load.ts';

interface Ports {
  nodes: number;
  api: Channel;
  setStandingLeases(perSecond: number): void;
}

export const leases = definePart(
  {
    name: 'lease',
    title: 'Leases',
    parameters: {
      enabled: {
        kind: 'switch',
        label: 'Leases',
        help: 'Off studies status reports alone: no leases, and no node controller to miss them.',
        default: 'true',
        basis: 'sourced',
      },
      duration: {
        kind: 'duration',
        label: 'Lease duration',
        help: 'The kubelet renews its lease after a quarter of this, plus up to 4%.',
        default: '40s',
        min: '4s',
        max: '10m',
        basis: 'sourced',
        upstream: 'nodeLeaseDurationSeconds',
      },
      standingLoad: {
        kind: 'switch',
        label: 'Leases as a steady load',
        help: 'For runs of days. Renewals cost CPU but never queue or fail, so it hides overload.',
        default: 'false',
        basis: 'method',
      },
    },
    actions: {
      block: {
        label: 'Stop renewing leases',
        help: 'Until its next restart the kubelet renews no lease, but still reports its status.',
      },
    },
    metrics: { leaseWritesPerSecond: { label: 'Lease renewals', unit: '/s', actor: 'lease' } },
    summaries: { leaseWrites: { label: 'Lease renewals', unit: '' } },
  },
  (context, { nodes, api, setStandingLeases }: Ports) => {
    const { enabled, duration, standingLoad } = context.settings;
    const intervalMs = duration / 4;
    const renewer = standingLoad
      ? standInForLeases(context, nodes, intervalMs, setStandingLeases)
      : renewEachLease(context, nodes, intervalMs, api);

    context.integral('leaseWritesPerSecond', () => renewer.renewals() * 1000);
    context.summary('leaseWrites', () => Math.round(renewer.renewals()));
    context.onAction('block', (targets) => targets.forEach((node) => renewer.stop(node)));

    return {
      enabled,
      start(node: number): void {
        if (enabled) renewer.start(node);
      },
      stop: renewer.stop,
      renewedMs: renewer.renewedMs,
    };
  },
);
