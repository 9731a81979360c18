// One container's CPU and probes, with Kubernetes' defaults.
import { t } from '../../base/messages.ts';
import { quote } from '../../base/errors.ts';
import type { Notes } from '../diagnostics.ts';
import {
  GRACE_PERIOD_KEY,
  PROBE_DEFAULTS,
  PROBE_FIELDS,
  PROBES,
  type Container,
  type Probe,
  type ProbeName,
} from './container.ts';
import type { Field } from './field.ts';
import { checkKeys, checkNoneIn, checkSpelling } from './spelling.ts';
import { millicoresOf, textOf, wholeNumberOf } from './values.ts';

export const PROBE_KEYS = PROBES.map((probe) => `${probe}Probe`);
const READ = ['name', 'resources', ...PROBE_KEYS];
const OTHERS = `image imagePullPolicy command args workingDir ports env envFrom resizePolicy
  restartPolicy restartPolicyRules volumeMounts volumeDevices lifecycle terminationMessagePath
  terminationMessagePolicy securityContext stdin stdinOnce tty`.split(/\s+/);
const HANDLERS = ['httpGet', 'tcpSocket', 'grpc', 'exec'] as const;
const AMOUNTS = ['requests', 'limits'];

type Owner = Pick<
  Container,
  'workload' | 'workloadKind' | 'namespace' | 'init' | 'hasPodResources' | 'gracePeriodSeconds'
>;

function checkLayout(spec: Field, notes: Notes): void {
  checkSpelling(spec, READ, OTHERS);
  checkNoneIn(spec, [...AMOUNTS, 'cpu'], 'resources');
  checkNoneIn(spec, [...PROBE_FIELDS, ...HANDLERS], 'a probe');
  for (const [key, field] of spec.entries()) {
    if (READ.includes(key)) continue;
    if (key === 'image' && field.text) textOf(field);
    if (OTHERS.includes(key)) checkNoneIn(field, ['resources', ...PROBE_KEYS], 'a container', 2);
    else notes.add(field.line, t(`We know no ${quote(key)} in a container, and passed over it.`));
  }
}

function cpuIn(amounts: Field | undefined): number | null {
  if (!amounts) return null;
  checkSpelling(amounts, ['cpu']);
  for (const [key, field] of amounts.entries()) {
    if (/^(cpu|memory|ephemeral-storage)$|^hugepages-|\//.test(key)) continue;
    // In braces, the comma of `cpu: 0,5` begins another key.
    const hint = /^\d/.test(key)
      ? t('Is there a comma in place of a point?')
      : t('Check its indentation.');
    throw field.refuse(t(`${quote(key)} is no resource. ${hint}`));
  }
  const cpu = amounts.written('cpu');
  return cpu ? millicoresOf(cpu) : null;
}

function readProbe(spec: Field, name: ProbeName, container: Container, notes: Notes): Probe {
  checkKeys(spec, [...HANDLERS, ...PROBE_FIELDS, GRACE_PERIOD_KEY]);
  const gracePeriod = spec.get(GRACE_PERIOD_KEY);
  if (gracePeriod) container.gracePeriodSeconds[name] = wholeNumberOf(gracePeriod);
  const kinds = HANDLERS.filter((kind) => spec.get(kind));
  for (const kind of kinds) {
    checkNoneIn(spec.get(kind)!, PROBE_FIELDS, spec.key, 3);
    checkNoneIn(spec.get(kind)!, ['resources', ...PROBE_KEYS], 'a container');
    container.handlers[name] = { kind, settings: spec.get(kind)!.toData() };
  }
  if (kinds.length !== 1) {
    notes.add(
      spec.line,
      t(`Kubernetes would refuse it: a probe needs one of ${HANDLERS.join(', ')}.`),
    );
  }

  const probe = { ...PROBE_DEFAULTS };
  for (const key of PROBE_FIELDS) {
    const field = spec.get(key);
    const value = field && wholeNumberOf(field);
    // Kubernetes cannot tell a 0 from a field that was left out.
    if (value || value === probe[key]) probe[key] = value;
    else container.defaulted.push(`${name}.${key}`);
  }
  return probe;
}

export function readContainer(spec: Field, owner: Owner, notes: Notes): Container {
  checkLayout(spec, notes);
  const name = spec.get('name');
  if (!name) throw spec.refuse(t('This container has no name. Is there a "-" too many?'));
  const resources = spec.get('resources');
  if (resources) checkKeys(resources, [...AMOUNTS, 'claims']);
  const [request, limit] = AMOUNTS.map((key) => cpuIn(resources?.get(key)));
  if (request !== null && limit !== null && request > limit) {
    notes.add(
      resources!.line,
      t('Kubernetes would refuse it: the CPU request is above the limit.'),
    );
  }

  const container: Container = {
    ...owner,
    name: textOf(name),
    line: spec.line,
    cpuRequestMillis: request ?? limit,
    cpuLimitMillis: limit,
    liveness: null,
    readiness: null,
    startup: null,
    gracePeriodSeconds: { ...owner.gracePeriodSeconds },
    defaulted: request === null && limit !== null ? ['cpuRequestMillis'] : [],
    handlers: {},
  };
  for (const probe of PROBES) {
    const field = spec.get(`${probe}Probe`);
    if (field) container[probe] = readProbe(field, probe, container, notes);
  }
  return container;
}
