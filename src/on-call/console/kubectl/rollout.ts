// kubectl rollout status and history, after kubectl's pkg/polymorphichelpers/rollout_status.go.
import { t } from '../../../base/messages.ts';
import { columns } from '../layout.ts';
import type { Output } from '../shell/output.ts';
import { entryOf, Refusal, unsupported } from '../shell/refusal.ts';
import type { Request, Verb } from './request.ts';
import { fullNameOf, NONE, type Resource, type ResourceType } from './resources/resource.ts';
import { pluralsOf } from './resources/types.ts';
import { DAEMON_SETS, DEPLOYMENTS, STATEFUL_SETS, type Controller } from './resources/workloads.ts';
import { nothingFound, select, subjectsOf } from './select.ts';

export const ROLLED_OUT_TYPES: ResourceType<Controller>[] = [
  DEPLOYMENTS,
  DAEMON_SETS,
  STATEFUL_SETS,
];

function deploymentStatus({ name, workload, replicas, updated, ready, pods }: Controller): string {
  if (workload.rollout?.state === 'stalled') {
    throw new Refusal(`error: deployment "${name}" exceeded its progress deadline`);
  }
  const waiting = `Waiting for deployment "${name}" rollout to finish:`;
  if (updated < replicas)
    return `${waiting} ${updated} out of ${replicas} new replicas have been updated...`;
  if (pods.length > updated)
    return `${waiting} ${pods.length - updated} old replicas are pending termination...`;
  if (ready < updated) return `${waiting} ${ready} of ${updated} updated replicas are available...`;
  return `deployment "${name}" successfully rolled out`;
}

function daemonSetStatus({ name, replicas, updated, ready }: Controller): string {
  const waiting = `Waiting for daemon set "${name}" rollout to finish:`;
  if (updated < replicas)
    return `${waiting} ${updated} out of ${replicas} new pods have been updated...`;
  if (ready < replicas) return `${waiting} ${ready} of ${replicas} updated pods are available...`;
  return `daemon set "${name}" successfully rolled out`;
}

function statusOf({ type, facts }: Resource<Controller>): string {
  if (type === DEPLOYMENTS) return deploymentStatus(facts);
  if (type === DAEMON_SETS) return daemonSetStatus(facts);
  return facts.ready < facts.replicas
    ? `Waiting for ${facts.replicas - facts.ready} pods to be ready...`
    : `partitioned roll out complete: ${facts.updated} new pods have been updated...`;
}

function controllersOf(request: Request): Resource<Controller>[] {
  const choices = pluralsOf(ROLLED_OUT_TYPES);
  return subjectsOf(request.operands.slice(1), choices).flatMap(({ type: { kind }, names }) => {
    const type = ROLLED_OUT_TYPES.find((each) => each.kind === kind);
    if (!type) throw new Refusal(`error: no status viewer has been implemented for ${kind}`);
    return select(request, { type, names });
  });
}

function status(controllers: Resource<Controller>[], request: Request): Output {
  const { earlier } = request;
  const said = earlier ? controllersOf({ ...request, cluster: earlier }).map(statusOf) : [];
  const lines = controllers.map(statusOf);
  return {
    lines: lines.filter((line) => !said.includes(line)),
    keepsRunning: lines.some((line) => line.startsWith('Waiting')) ? 'appending' : undefined,
  };
}

const history = (controllers: Resource<Controller>[]): string[] =>
  controllers.flatMap((controller) => [
    fullNameOf(controller),
    ...columns(
      [
        ['REVISION', 'CHANGE-CAUSE'],
        ...controller.facts.workload.revisions.map((_, at) => [at + 1, NONE]),
      ],
      2,
    ),
    '',
  ]);

export const ROLLOUT_VERBS = { status, history };

export const rollout: Verb = {
  options: ['selector'],
  unsimulated:
    '-f -k -o -R -w --filename --kustomize --output --recursive --revision --timeout --watch',
  run(request) {
    const [name = ''] = request.operands;
    const verb = entryOf(ROLLOUT_VERBS, name);
    if (!verb)
      throw unsupported(
        `kubectl rollout ${name}`.trim(),
        t('Try kubectl rollout status deploy/web'),
      );
    const controllers = controllersOf(request);
    return controllers.length > 0
      ? verb(controllers, request)
      : nothingFound(request, ROLLED_OUT_TYPES);
  },
};
