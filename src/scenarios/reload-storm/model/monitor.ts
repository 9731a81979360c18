// The services' log on one host, in our own words, and what they cost. It affects nothing.
import type { Cgroup } from '../../../cluster/cpu/cgroup.ts';
import type { Reload } from '../../../cluster/metadata/reloader.ts';
import { meanOverNodes } from '../../../cluster/nodes.ts';
import { definePart } from '../../../engine/part.ts';

const FOLLOWED_HOST = 0;

export const monitor = definePart(
  {
    name: 'monitor',
    title: 'Monitoring',
    metrics: {
      overheadCoresPerHost: {
        label: 'Metadata and DNS CPU on each host',
        unit: 'cores',
        actor: 'metadata',
      },
      overheadCores: {
        label: 'Metadata and DNS CPU on all hosts',
        unit: 'cores',
        actor: 'metadata',
      },
    },
  },
  (context, { hosts, services }: { hosts: number; services: Cgroup[] }) => {
    const meanUsedMs = (): number =>
      meanOverNodes(hosts, (host) => services.reduce((sum, each) => sum + each.usedMs(host), 0));
    context.integral('overheadCoresPerHost', meanUsedMs);
    context.integral('overheadCores', () => meanUsedMs() * hosts);

    function tell(host: number, kind: string, text: () => string): void {
      if (host === FOLLOWED_HOST) context.log(kind, text());
    }
    return {
      noticed: (host: number, version: number): void =>
        tell(host, 'notice', () => `metadata: told of version ${version}`),
      began: (host: number, version: number): void =>
        tell(host, 'fetch', () => `metadata: fetching version ${version}`),
      applied: (host: number, { version, tookMs }: Reload): void =>
        tell(
          host,
          'reloaded',
          () => `metadata: serving version ${version}, ${Math.round(tookMs)} ms`,
        ),
      rebuilt: (host: number): void => tell(host, 'dns', () => 'dns: rebuilt every answer'),
    };
  },
);
