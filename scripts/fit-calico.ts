import { loadBundled } from '../src/course/build/bundle.ts';
import type * as Fit from './fit/calico.ts';

const TRIES = 3000;

export default async function fitCalico(): Promise<void> {
  const { search } = await loadBundled<typeof Fit>('scripts/fit/calico.ts', '.cache/fit');
  console.error(`Trying ${TRIES} settings. This takes a few minutes.`);
  console.table(await search(TRIES));
}
