import { version } from '../../package.json';
import { lookUp } from '../base/errors.ts';
import type { Command } from './arguments.ts';
import { courseCommand, isInCourse, scenarioCommandsOfCourse } from './course-commands.ts';
import { initCommand } from './init.ts';
import { inspectCommand } from './inspect.ts';
import { isCheckout } from './paths.ts';
import { SCENARIO_COMMANDS } from './scenario-commands.ts';
import { serveCommand } from './serve.ts';

const USAGE = `Stampede simulates why clusters fall over.

Usage:
  stampede list [--json]                  the scenarios
  stampede describe <scenario> [--json]   its parameters, actions and metrics
  stampede run <scenario or link>         a run, with the same code as the page
  stampede run <lesson>[/<figure>]        that figure's run, or the lesson's first
  stampede inspect <file or ->            a manifest, a cAdvisor dump or a list of cgroups
  stampede grade <file or ->              replays the links that a class has handed in
  stampede serve [--port N] [--host [H]]  the site, on this machine; with --host, for a room
  stampede init <folder> [--from spec]    a course of your own; spec is this package's git URL or tarball

In a course:
  stampede new <slug> [--start what]      a lesson; what is system, part, or a scenario's name
  stampede dev [--port N] [--host H]      the site, which reloads as you save
  stampede check [slug] [--quick]         its types, figures, claims, goals and translations
  stampede build                          the static site, in dist/site/
  stampede translate <language> [slug]    the files for a translator

Flags of run:
  --set name=value   a parameter from the start
  --at 90s:action    an action, or with 90s:name=value a parameter, at that time;
                     @3 or @10% after the name aims it at one node or a share of them
  --policy name=f.js a policy in code: backoff, schedule, balancer or admission
  --seed text        the same seed gives the same run
  --until 30m        the run's length
  --every 10s        the length of a bucket in the series
  --runs N           the mean of N runs, with the seeds <seed>/0 and up
  --sweep name=a,b   a CSV row for each value; repeat it for every combination
  --json, --csv      in place of the readable summary

Flags of inspect:
  --container name   only this one: name, workload/name, or its line's number
  --startup-work 2s  with --steady-load, runs it on an idle and on a full node
  --steady-load 50m  the CPU that it needs once it has started
  --probe-cost 1ms   the CPU time to answer a probe
  --ignores-backlog  its health check passes however far behind it is
  --ignores-sigterm  each kill takes its whole grace period
  --cgroups v2       the node's cgroup version, v1 or v2. Advice holds on both
  --json, --csv      in place of the readable summary

Flags of grade:
  --challenge l/f    the lesson and figure that were set; otherwise, what each link names
  --seeds a,b        the seeds to replay on, in place of the four that the page tries
  --json, --csv      in place of the readable table

Example:
  stampede run heartbeats --set statusRule=jittered --at 15m:restart-kubelets@10%
`;

const COMMANDS: Record<string, Command> = {
  ...SCENARIO_COMMANDS,
  inspect: inspectCommand,
  serve: serveCommand,
  init: initCommand,
  ...Object.fromEntries(
    ['new', 'dev', 'check', 'build', 'translate'].map((name) => [name, courseCommand(name)]),
  ),
};

/** Returns what to print, or throws an InputError. */
export const main: Command = async (args, warn) => {
  const [command = 'help', ...rest] = args;
  if (command === 'help' || args.includes('--help') || args.includes('-h')) return USAGE;
  if (command === '--version') return `${version}\n`;
  const needsCourse = Object.hasOwn(SCENARIO_COMMANDS, command) && !isCheckout() && isInCourse();
  return lookUp(
    'command',
    command,
    needsCourse ? await scenarioCommandsOfCourse() : COMMANDS,
  )(rest, warn);
};
