import { t } from '../../base/messages.ts';
import type { Declaration } from '../../base/declaration.ts';
import { assumed } from '../../base/parameters.ts';
import { MOST_REPLICAS } from './replica-pods.ts';

const countOrShare = {
  kind: 'choice',
  options: ['0', '1', '25%', '100%'],
  default: '25%',
  basis: 'sourced',
  live: 'cluster',
} as const;

export const deploymentDeclaration = {
  name: 'deployment',
  title: 'Deployment',
  parameters: {
    replicas: assumed('count', 'Replicas', '3', {
      help: 'A pod that is deleted is replaced at once. One that is unready or crashing is not.',
      min: '0',
      max: String(MOST_REPLICAS),
      upstream: 'spec.replicas',
      live: 'cluster',
    }),
    maxSurge: {
      ...countOrShare,
      label: 'Most pods over',
      help: 'How far a rollout may go over the replicas. A percentage is rounded up.',
      others: { pattern: '^\\d{1,3}%?$', name: t('a count or a percentage, such as 2 or 25%') },
    },
    maxUnavailable: {
      ...countOrShare,
      label: 'Most pods unavailable',
      help: 'How far a rollout may go under them. A percentage is rounded down.',
      others: {
        pattern: '^(\\d{1,3}|\\d\\d?%)$',
        name: t('a count or a percentage up to 100%, such as 2 or 25%'),
      },
    },
    minReady: {
      kind: 'duration',
      label: 'Ready before it counts',
      help: 'It paces a rollout. Traffic starts as soon as the pod is Ready.',
      default: '0',
      min: '0',
      max: '9m',
      basis: 'sourced',
      upstream: 'minReadySeconds',
    },
  },
  constraints: [
    {
      rule: 'not-both-zero',
      names: ['maxSurge', 'maxUnavailable'],
      reason: 'a rollout could never take its first step',
    },
  ],
  actions: {
    rollOut: {
      label: 'Roll out',
      help: 'A rolling update replaces every pod.',
      isClusterWide: true,
    },
    killPods: {
      label: 'Kill pods',
      help: 'That many running pods, at random, are deleted with no grace and replaced.',
      isClusterWide: true,
      value: { kind: 'count', default: '1', min: '1', max: '1000' },
    },
    killPod: {
      label: 'Kill pod number',
      help: 'The same for one pod, by its place in the picture.',
      isClusterWide: true,
      value: { kind: 'count', default: '0', min: '0', max: '999' },
    },
  },
  metrics: { wantedReplicas: { label: 'Wanted replicas', unit: '', actor: 'node' } },
  summaries: { rolledOutMs: { label: 'Latest rollout done at', unit: 'ms' } },
} as const satisfies Declaration;
