import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Plugin } from 'vite';

/** Lets figures.ts import a CSV. Excel, and Grafana for Excel, may save one as UTF-16. */
export function csvFiles(): Plugin {
  return {
    name: 'csv-files',
    load: {
      filter: { id: /\.csv$/ },
      async handler(path) {
        const file = { name: basename(path), text: legacyHookDecode(await readFile(path)) };
        return { code: `export default ${JSON.stringify(file)}`, moduleType: 'js' };
      },
    },
  };
}
