import type { Context } from '../../../engine/context.ts';
import type { Declaration } from '../../../base/declaration.ts';

export const memberlistDeclaration = {
  name: 'memberlist',
  title: 'Memberlist',
  parameters: {
    lifeguard: {
      kind: 'switch',
      label: 'Lifeguard',
      help: 'A node that doubts its own health slows down, and a lone accusation waits longer.',
      default: 'true',
      basis: 'sourced',
    },
    packetLoss: {
      kind: 'number',
      label: 'Packet loss',
      help: 'The share of UDP packets that are lost. TCP gets through.',
      default: '0',
      min: '0',
      max: '1',
      basis: 'assumed',
      live: 'cluster',
    },
    isolated: {
      kind: 'switch',
      label: /* context: a switch */ 'Cut off',
      help: 'Nodes for which this is on can reach only each other. Aim it at some to make a partition.',
      default: 'false',
      basis: 'assumed',
      live: 'node',
    },
    delay: {
      kind: 'duration',
      label: 'Packet delay',
      help: 'From one node to another.',
      default: '0.5ms',
      min: '0.01ms',
      max: '2s',
      basis: 'assumed',
    },
    packetCost: {
      kind: 'duration',
      label: 'Cost of a packet',
      help: 'The CPU time to handle one and answer it, before slowness.',
      default: '0.1ms',
      min: '0.001ms',
      max: '1s',
      basis: 'assumed',
    },
  },
  metrics: {
    packetsPerSecond: { label: 'UDP packets sent', unit: '/s', actor: 'news' },
    falselyDead: {
      label: 'Live nodes ever declared dead',
      unit: '',
      actor: 'trouble',
      worse: 'higher',
    },
  },
  summaries: {
    packets: { label: 'UDP packets sent', unit: '' },
    falseDeaths: { label: 'Live nodes declared dead', unit: '', worse: 'higher' },
  },
} as const satisfies Declaration;

export type MemberlistContext = Context<typeof memberlistDeclaration>;
