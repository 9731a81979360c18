// How it is going, for the cluster's users and for its operator, and the gestures.
import { sum } from 'd3';
import { t } from '../../base/messages.ts';
import { formatReading } from '../../base/reading.ts';
import { AgentState, type InformersFrame } from '../../cluster/assemblies/informers.frame.ts';
import { callout, verdict } from '../../draw/marks/callout.ts';
import { button } from '../../draw/marks/gestures.ts';
import type { Label, Marks } from '../../draw/marks/mark.ts';
import type { InformersScene } from './layout.ts';
import { countInStates } from './nodes.ts';

const COMMANDS = { get: 'kubectl get nodes', apply: 'kubectl apply', delete: 'kubectl delete' };

function kubectl({
  kubectl: { command, outcome },
  podsToDelete,
  servers,
  isControllerWatching,
}: InformersFrame): Label {
  if (podsToDelete > 0 && !isControllerWatching)
    return { value: COMMANDS.delete, text: t('done, but the pods still run'), color: 'trouble' };
  const value = COMMANDS[command];
  // Its last answer is up to 10 s old.
  const isStale =
    outcome === 'ok' && servers.every(({ phase }) => phase === 'down' || phase === 'starting');
  if (outcome === undefined || isStale) return { value, text: t('no answer yet'), color: 'ink' };
  if (outcome === 'ok') return { value, text: t('answered'), color: 'ink' };
  const text = outcome === 'refused' ? t('connection refused') : t('timed out');
  return { value, text, color: 'trouble' };
}

function outcome({ frame, layout }: InformersScene): Label & { isAlarm: boolean } {
  const { agents, servers, isDnsFailing, isDnsDown } = frame;
  const failing = sum(isDnsFailing);
  if (failing > 0 || isDnsDown) {
    const percent = (100 * failing) / (agents.length - countInStates(agents, AgentState.NoNode));
    const text = layout.isWordy ? t('of nodes cannot resolve names') : t('have no DNS');
    return { value: formatReading(Math.ceil(percent), '%'), text, isAlarm: true };
  }
  const count = { up: sum(servers, ({ phase }) => Number(phase === 'ready')), all: servers.length };
  return {
    value: t('{up} of {all}', count),
    text: t('servers ready'),
    isAlarm: count.up < count.all,
  };
}

function gesture({ stage, frame, layout, width }: InformersScene): Marks {
  const at = { x: width, y: layout.footY };
  const { offers } = stage;
  const act = (id: string, text: string): Marks =>
    offers[id] && button(at, { id, text, onclick: () => stage.act(offers[id].text) });
  const text = frame.isBlocked ? t('Take it down') : t('Put up a firewall');
  return (
    act('restart-servers', t('Restart all servers')) ??
    act('roll-out', t('Roll it out')) ??
    (offers.blocked &&
      layout.isWordy &&
      button(at, { id: 'block', text, onclick: () => stage.set('blocked', !frame.isBlocked) }))
  );
}

export function foot(scene: InformersScene): Marks {
  const { stage, frame, layout, width } = scene;
  const at = { x: 0, y: layout.footY };
  const touch = gesture(scene);
  if (stage.view === 'kubectl') return [callout(at, { ...kubectl(frame), side: 'right' }), touch];
  return [
    // A twin has its verdict above it.
    !stage.label && verdict(at, { ...outcome(scene), side: 'right' }),
    touch || (layout.isWordy && callout({ ...at, x: width }, { ...kubectl(frame), side: 'left' })),
  ];
}
