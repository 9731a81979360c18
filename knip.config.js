// `npm test` fails on a file, export or dependency that nothing uses.
const matches = (text, pattern) => Array.from(text.matchAll(pattern), ([, match]) => match);

export default {
  // What is reached by glob, by path or by another program.
  entry: [
    'src/{model,view}.ts',
    'src/cli/stampede.ts',
    'src/course/{commands/*.ts,runner/models.ts,scenario-commands.ts,print-type-errors.js}',
    'src/site/{client,offline/client,prerender/render,prerender/run-lesson-checks}.ts',
    'src/worker/spawn-inline.ts',
    'src/stages/pictures/Stage.svelte',
    'src/scenarios/*/{model/scenario.ts,view/Stage.svelte}',
    'lessons/*/{figures.ts,guide.ts,game.ts,scenario.ts,*.svelte}',
    'scripts/*.{ts,js,cjs}',
    'scripts/fit/calico.ts',
    'bench/{*/measure,node/gossip}.ts',
    'tests/**',
  ],
  project: ['{src,lessons,scripts,bench,tests}/**/*.{ts,js,svelte}'],
  // Knip's own reading of a component misses the imports that it makes on demand.
  compilers: {
    svelte: (text) =>
      [
        ...matches(text, /<script[^>]*>(.*?)<\/script>/gs),
        ...matches(text, /\{#await (import\('.*?'\))/g),
      ].join(';\n'),
  },
  // A type that an exported function takes or returns is part of that function.
  ignoreExportsUsedInFile: { interface: true, type: true },
  // Named in style sheets, in commands or by their files' paths.
  ignoreDependencies: [
    /^@fontsource/,
    'dependency-cruiser',
    'reveal.js',
    'scorm-again',
    'simjs',
    'svelte-check',
  ],
};
