import { t } from '../../../base/messages.ts';
import type { ControlPlaneFacts } from '../../../cluster/monitoring/snapshot.ts';
import { HELP } from '../help.ts';
import { API_ADDRESS } from '../node-facts.ts';
import type { Session } from '../session.ts';
import { parseOptions, type Spec } from '../shell/options.ts';
import type { Program } from '../shell/pipeline.ts';
import { didYouMean, entryOf, readOnly, Refusal, tryOneOf, unsupported } from '../shell/refusal.ts';
import { describe } from './describe/describe.ts';
import { exec } from './exec.ts';
import { get } from './get.ts';
import { logs } from './logs.ts';
import { OPTIONS, type OptionName, type Verb } from './request.ts';
import { rollout } from './rollout.ts';
import { top } from './top.ts';

const CHANGING =
  `annotate apply autoscale certificate cordon cp create debug delete drain edit expose
  label patch replace run scale set taint uncordon`.split(/\s+/);
const CHANGING_A_ROLLOUT = ['pause', 'restart', 'resume', 'undo'];
const OTHER_READING = `api-resources api-versions attach auth cluster-info completion config diff
  explain kustomize options plugin port-forward proxy version wait`.split(/\s+/);
/** Those that every verb has. */
const UNSIMULATED_FLAGS = `-s -v --as --as-group --as-uid --cache-dir --certificate-authority
  --client-certificate --client-key --cluster --context --disable-compression --insecure-skip-tls-verify
  --kubeconfig --match-server-version --password --profile --server --tls-server-name --token --user
  --username --v --vmodule --warnings-as-errors`;
const FLAG_WITH_VALUE =
  /^(-[nlosv]|--(namespace|request-timeout|context|cluster|kubeconfig|as|user))$/;

const FAILURES: Record<Exclude<ControlPlaneFacts['kubectl'], 'ok'>, string> = {
  refused: `The connection to the server ${API_ADDRESS} was refused - did you specify the right host or port?`,
  rejected:
    'Error from server (TooManyRequests): the server has received too many requests and has asked us to try again later',
  'timed-out':
    'Error from server (Timeout): the server was unable to return a response in the time allotted, but may still be processing the request',
};

/** Unlike `get events`, it goes by time. */
const events: Verb = {
  options: ['all-namespaces', 'output', 'no-headers', 'watch'],
  unsimulated: '--chunk-size --for --template --types',
  run: ({ operands, options, ...rest }) =>
    get.run({
      ...rest,
      operands: ['events', ...operands],
      options: { ...options, 'sort-by': '.lastTimestamp' },
    }),
};

export const VERBS = { get, describe, top, logs, exec, rollout, events };

function verbNamed(name: string, next: string): Verb {
  if (CHANGING.includes(name)) throw readOnly(`kubectl ${name}`);
  if (name === 'rollout' && CHANGING_A_ROLLOUT.includes(next))
    throw readOnly(`kubectl rollout ${next}`);
  const [verb, known] = [entryOf(VERBS, name), Object.keys(VERBS)];
  if (verb) return verb;
  if (OTHER_READING.includes(name)) throw unsupported(`kubectl ${name}`, known);
  const advice = didYouMean(name, known) ?? tryOneOf(known);
  throw new Refusal(`error: unknown command "${name}" for "kubectl"`, advice);
}

export const kubectl: Program<Session> = (words, session) => {
  // The verb is found before the flags are read, as each verb has flags of its own.
  const own = words.slice(0, words.includes('--') ? words.indexOf('--') : undefined);
  const [first, second] = own.flatMap((word, at) =>
    /^-/.test(word) || FLAG_WITH_VALUE.test(own[at - 1]) ? [] : at,
  );
  const name = words[first];
  if (!name || name === 'help' || own.includes('--help') || own.includes('-h')) return HELP;
  const verb = verbNamed(name, words[second]);

  const names: OptionName[] = ['namespace', ...verb.options, 'request-timeout'];
  const spec = Object.fromEntries(names.map((each) => [each, OPTIONS[each]])) as Spec<OptionName>;
  const unsimulated = `${verb.unsimulated} ${UNSIMULATED_FLAGS}`;
  const parsed = parseOptions(`kubectl ${name}`, words.toSpliced(first, 1), spec, unsimulated);
  const outcome = session.cluster.controlPlane.kubectl;
  if (outcome !== 'ok') {
    throw new Refusal(FAILURES[outcome], t('ssh still works. Try ssh control-plane crictl ps -a'));
  }
  return verb.run({ ...parsed, ...session });
};
