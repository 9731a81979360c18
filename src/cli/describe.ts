import { describeDomain } from '../base/parameters.ts';
import type { Metric } from '../base/declaration.ts';
import { formatDuration } from '../base/units.ts';
import type { ActionInfo, ParameterInfo } from '../scenarios/scenario.ts';
import { loadModel, scenarioNames } from '../worker/registry.ts';
import { readArguments } from './arguments.ts';
import { json, sections, table } from './text.ts';

const FLAGS = { json: { type: 'boolean' } } as const;

export async function listCommand(args: string[]): Promise<string> {
  const { flags } = readArguments(args, FLAGS);
  const models = await Promise.all(scenarioNames.map((name) => loadModel(name)));
  const scenarios = models.map(({ description: { name, title, summary } }) => ({
    name,
    title,
    summary,
  }));
  if (flags.json) return json(scenarios);
  return `${table(scenarios.map(({ name, summary }) => [name, summary]))}\n`;
}

export async function describeCommand(args: string[]): Promise<string> {
  const { flags, subject } = readArguments(args, FLAGS, 'a scenario');
  const { description } = await loadModel(subject);
  if (flags.json) return json(description);
  const { name, summary, seed, untilMs, everyMs } = description;
  return sections(`${name}: ${summary}`, {
    Defaults: `  --seed ${seed} --until ${formatDuration(untilMs)} --every ${formatDuration(everyMs)}`,
    Parameters: Object.values(description.parameters).map(describeParameter).join('\n'),
    Actions: Object.values(description.actions).map(describeAction).join('\n'),
    Aiming: description.nodeCount
      ? '  --at 90s:name@3 aims at node 3, and --at 90s:name@10% at a share of the nodes.'
      : '',
    Series: describeMetrics(description.metrics),
    Summary: describeMetrics(description.summaries),
  });
}

function describeParameter(parameter: ParameterInfo): string {
  const { name, fullName, help, basis, upstream, live } = parameter;
  const notes = [
    name !== fullName && `in full ${fullName}`,
    basis,
    upstream && `upstream ${upstream}`,
    live && `can change mid-run${live === 'node' ? ', node by node' : ''}`,
  ];
  return [
    `  ${name}=${parameter.default}  (${notes.filter(Boolean).join('; ')})`,
    `      ${help}`,
    `      Takes ${describeDomain(parameter)}.`,
  ].join('\n');
}

function describeAction({ name, fullName, help, value }: ActionInfo): string {
  const heading = `  ${name}${value ? `=${value.default}` : ''}`;
  return `${heading}${name === fullName ? '' : `  (in full ${fullName})`}\n      ${help}`;
}

function describeMetrics(metrics: Record<string, Metric>): string {
  return table(
    Object.entries(metrics).map(([name, { label, unit }]) => [
      name,
      unit ? `${label} (${unit})` : label,
    ]),
  );
}
