import { measureCluster } from '../bench/cluster/compare.ts';
import { compareEngines } from '../bench/engines/compare.ts';
import { measureGossip, measureNode } from '../bench/node/compare.ts';
import { measureDumps } from '../bench/inspect/compare.ts';
import { measureLists } from '../bench/lists/compare.ts';
import { measurePolicies } from '../bench/policies/compare.ts';
import { measureService } from '../bench/service/compare.ts';
import { timeDumps } from '../bench/browser/dumps.ts';
import { withSite } from '../bench/browser/site.ts';
import { measureFigures } from '../bench/browser/figures.ts';
import { timeOpenings } from '../bench/browser/openings.ts';
import { soak } from '../bench/browser/soak.ts';
import buildAll from '../src/course/commands/build.ts';
import { readArguments } from '../src/cli/arguments.ts';

function rounded(figures: Record<string, number>): Record<string, number> {
  return Object.fromEntries(
    Object.entries(figures).map(([name, value]) => [name, Number(value.toPrecision(3))]),
  );
}

function printRows(rows: Record<string, object>): void {
  console.table(
    Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, rounded({ ...row })])),
  );
}

async function printOpenings(): Promise<void> {
  console.log('Each lesson’s first figure, on a slow phone and a slow link');
  printRows(await timeOpenings());
}

export default async function bench(args: string[]): Promise<void> {
  const { flags } = readArguments(args, {
    json: { type: 'boolean' },
    soak: { type: 'boolean' },
    openings: { type: 'boolean' },
  });
  if (flags.soak) return buildAll([]).then(() => withSite(soak));
  if (flags.openings) return buildAll([]).then(printOpenings);
  const { rates, ratios } = await compareEngines();
  const node = await measureNode();
  ratios.probesVsWebernetes = node.probesRate / node.webernetesRate;
  const cluster = await measureCluster();
  Object.assign(
    ratios,
    cluster.ratios,
    await measureService(),
    await measurePolicies(),
    await measureLists(),
    await measureDumps(),
  );
  if (flags.json) return console.log(JSON.stringify({ ratios: rounded(ratios) }));

  console.log('Million events per CPU second');
  printRows(rates);
  console.log('Simulated seconds per CPU second with probes, and seconds for a week of the leak');
  console.table(rounded(node));
  console.log('Ten minutes at rest');
  printRows(cluster.costs);
  console.table(rounded(ratios));
  console.log('Gossip: times real time, seconds and megabytes');
  console.table(rounded(await measureGossip()));
  await buildAll([]);
  await withSite(async (open) => {
    console.log('In the browser, in milliseconds');
    printRows(await timeDumps(open));
    printRows(await measureFigures(open));
  });
  await printOpenings();
}
