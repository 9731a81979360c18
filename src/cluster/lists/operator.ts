import { definePart } from '../../engine/part.ts';
import { Signal } from '../../engine/signal.ts';
import type { Outcome } from '../requests/request.ts';
import { createApiCallers } from './api-caller.ts';
import { callData, NO_LIST } from './call.ts';

const TRIES_EVERY_MS = 10_000;

/** `get` only looks. The others create and delete the agent's DaemonSet. */
export type Command = 'get' | 'apply' | 'delete';

/** Someone with kubectl, who is not in system:masters, and who runs a command again until it works. */
export const operator = definePart(
  {
    name: 'operator',
    title: 'Telemetry agent',
    actions: {
      rollOut: {
        label: 'Roll out the agent',
        help: 'kubectl applies its DaemonSet.',
        isClusterWide: true,
      },
      remove: {
        label: 'Remove the agent',
        help: 'kubectl tries to delete its DaemonSet every 10 s. The controller then has to delete each pod.',
        isClusterWide: true,
      },
    },
    metrics: {
      kubectlFailingPercent: {
        label: 'kubectl failing',
        unit: '%',
        actor: 'trouble',
        worse: 'higher',
      },
    },
    summaries: { kubectlFailures: { label: 'Failed kubectl commands', unit: '', worse: 'higher' } },
  },
  (context) => {
    const state = context.state(() => ({
      command: 'get' as Command,
      last: { command: 'get' as Command, outcome: 'ok' as Outcome, timeMs: -Infinity },
      failures: 0,
    }));
    const failing = context.gauge('kubectlFailingPercent');
    const accepted = new Signal<[command: Command]>();

    const kubectl = createApiCallers(context, context, { caller: 'operator', count: 1 }, (call) => {
      const { command } = state;
      const isOk = call.outcome === 'ok';
      state.last = { command, outcome: call.outcome!, timeMs: context.nowMs };
      state.failures += Number(!isOk);
      failing.set(isOk ? 0 : 100);
      run.after(TRIES_EVERY_MS);
      if (!isOk || command === 'get') return;
      state.command = 'get';
      accepted.emit(command);
    });
    // Each command is a new process, with a new connection.
    const run = context.timers('run', 1, () => {
      kubectl.hangUp(0);
      kubectl.call(0, state.command === 'get' ? 'get' : 'write', callData('operator', NO_LIST));
    });

    function type(command: Command): void {
      kubectl.hangUp(0);
      state.command = command;
      run.after(0);
    }
    context.onStart(() => run.after(TRIES_EVERY_MS));
    context.onAction('rollOut', () => type('apply'));
    context.onAction('remove', () => type('delete'));
    context.summary('kubectlFailures', () => state.failures);

    return { accepted, last: () => state.last, pending: (): Command => state.command };
  },
);
