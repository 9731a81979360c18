import * as d3 from 'd3';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dropUnusedD3 } from './size-plugins.ts';

test('D3’s colour spaces still work for a lesson that uses them', async () => {
  const source = readFileSync('node_modules/d3-color/dist/d3-color.mjs', 'utf8');
  const code = dropUnusedD3().transform.handler(source);
  expect(code).toContain('var Lab = /* @__PURE__ */');
  const changed = await import(
    `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`
  );
  for (const space of ['lab', 'hcl', 'cubehelix']) {
    expect(changed[space]('teal').darker().formatHex()).toBe(
      d3[space]('teal').darker().formatHex(),
    );
    expect(changed[space]('teal')).toBeInstanceOf(changed[space]);
  }
});
