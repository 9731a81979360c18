// What an operator would notice. It watches and narrates, and affects nothing.
import type { Census } from '../../../cluster/kubelet/cadvisor.ts';
import { definePart } from '../../../engine/part.ts';
import { countOf } from '../../../base/units.ts';
import type { NodeCondition } from '../../../cluster/assemblies/worker-node.frame.ts';
import { scrapeOf } from '../../../cluster/kubelet/cadvisor-endpoint.ts';

export const FOLLOWED_NODE = 0;

const TOLD: Partial<Record<NodeCondition, [kind: string, text: string]>> = {
  Ready: ['ready', 'is Ready again.'],
  NotReady: ['not-ready', 'is NotReady: PLEG is not healthy.'],
};

interface Ports {
  nodes: number;
  conditionOf(node: number): NodeCondition;
  leaked(node: number): number;
  census(node: number): Census;
}

export const monitor = definePart(
  {
    name: 'monitor',
    title: 'Monitoring',
    metrics: {
      notReadyPercent: { label: 'Time NotReady', unit: '%', actor: 'trouble' },
      scrapeLines: { label: 'Lines at /metrics/cadvisor', unit: '', actor: 'kubelet' },
      unnamedLinesPercent: { label: 'Lines with no container name', unit: '%', actor: 'husk' },
    },
    summaries: {
      firstNotReadyMs: { label: 'Time until first NotReady', unit: 'ms' },
      leakedAtFirstNotReady: { label: 'Leaked cgroups then', unit: '' },
    },
  },
  (context, ports: Ports) => {
    const { nodes } = ports;
    const state = context.state(() => ({
      condition: new Array<NodeCondition>(nodes).fill('Ready'),
      notReady: 0,
      nextMilestone: 1,
      first: null as { timeMs: number; leaked: number } | null,
    }));
    const notReadyPercent = context.gauge('notReadyPercent');
    const lines = context.gauge('scrapeLines');
    const unnamedPercent = context.gauge('unnamedLinesPercent');

    function noteMilestone(leaked: number): void {
      if (leaked < state.nextMilestone) return;
      while (leaked >= state.nextMilestone) state.nextMilestone *= 10;
      context.log('leak', `node-${FOLLOWED_NODE} has ${countOf(leaked, 'leaked scope')}.`);
    }

    context.summary('firstNotReadyMs', () => state.first?.timeMs ?? null);
    context.summary('leakedAtFirstNotReady', () => state.first?.leaked ?? null);

    return {
      /** Call whenever a node's condition may have changed. */
      look(node: number): void {
        const [before, now] = [state.condition[node], ports.conditionOf(node)];
        if (now === before) return;
        state.condition[node] = now;
        state.notReady += Number(before === 'Ready') - Number(now === 'Ready');
        notReadyPercent.set((100 * state.notReady) / nodes);
        // A reboot is not a failure.
        if (before === 'Ready' && now !== 'rebooting') {
          state.first ??= { timeMs: context.nowMs, leaked: ports.leaked(node) };
        }
        const told = TOLD[now];
        if (told && node === FOLLOWED_NODE) context.log(told[0], `node-${node} ${told[1]}`);
      },
      recounted(node: number): void {
        if (node !== FOLLOWED_NODE) return;
        const scrape = scrapeOf(ports.census(node));
        noteMilestone(ports.leaked(node));
        lines.set(scrape.lines);
        unnamedPercent.set(scrape.lines && (100 * scrape.linesWithoutName) / scrape.lines);
      },
      swept(node: number, scopes: number): void {
        if (node !== FOLLOWED_NODE || scopes === 0) return;
        context.log('clean-up', `The clean-up stopped ${countOf(scopes, 'scope')}.`);
      },
      pressureChanged(node: number, isUnderPressure: boolean): void {
        if (node !== FOLLOWED_NODE) return;
        const what = isUnderPressure ? 'has MemoryPressure, and takes no' : 'has memory again for';
        context.log('memory', `node-${node} ${what} BestEffort pods.`);
      },
    };
  },
);
