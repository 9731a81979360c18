// Imports point one way. `npm test` checks these rules with dependency-cruiser.

const LAYERS = [
  'engine',
  'cluster',
  'scenarios',
  'run',
  'authoring',
  'inspect',
  'worker',
  'figure',
  'site',
];

/** Each folder of src/, and the folders that it may import besides itself. */
const MAY_IMPORT = {
  ...Object.fromEntries(LAYERS.map((layer, index) => [layer, LAYERS.slice(0, index)])),
  cli: LAYERS.slice(0, LAYERS.indexOf('figure')),
};

const MODEL_LAYERS = '^src/(engine|cluster|scenarios|run|model\\.ts)';
const TESTS = '\\.test\\.ts$';

/** @type {(name: string, from: object, to: object) => object} */
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([layer, lower]) =>
      rule(
        `${layer}-imports-only-downwards`,
        { path: `^src/${layer}/` },
        { path: '^src/', pathNot: `^src/(${[layer, ...lower].join('|')})/` },
      ),
    ),
    rule(
      'model-alias-has-no-page',
      { path: '^src/model\\.ts' },
      { path: '^src/', pathNot: MODEL_LAYERS },
    ),
    rule('models-know-no-page', { path: MODEL_LAYERS }, { path: 'node_modules/(svelte|comlink)/' }),
    rule('src-reaches-lessons-only-by-glob', { path: '^src/' }, { path: '^lessons/' }),
    rule(
      'lessons-import-only-the-aliases',
      { path: '^lessons/' },
      { path: '^src/', pathNot: '^src/(model|view)\\.ts$' },
    ),
    rule(
      'lessons-never-import-each-other',
      { path: '^lessons/([^/]+)/' },
      { path: '^lessons/', pathNot: '^lessons/$1/' },
    ),
    rule(
      'figures-and-scenarios-know-no-page',
      { path: '^lessons/[^/]+/(figures|scenario)\\.ts$' },
      { path: '^src/view\\.ts$|\\.svelte$' },
    ),
    rule(
      'pages-load-no-model',
      { path: '^src/(figure|site)/', pathNot: '^src/site/prerender/' },
      {
        path: '^src/(cluster/|worker/(host|inspector|registry)\\.ts|run/playback\\.ts|inspect/(read|manifest/manifest|survival/conduct)\\.ts|scenarios/[^/]+/scenario\\.ts)',
        dependencyTypesNot: ['type-only'],
      },
    ),
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    rule('no-missing-files', {}, { couldNotResolve: true }),
  ],
  options: {
    exclude: { path: TESTS },
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'browser', 'default'],
    },
  },
};
