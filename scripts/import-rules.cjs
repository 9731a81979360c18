// Imports point one way. `npm test` checks these rules with dependency-cruiser.

const LAYERS = [
  'base',
  'engine',
  'cluster',
  'scenarios',
  'run',
  'authoring',
  'inspect',
  'worker',
  'draw',
  'stages',
  'figure',
  'on-call',
  'workshop',
  'site',
];
/** @type {(layer: string) => string[]} */
const below = (layer) => LAYERS.slice(0, LAYERS.indexOf(layer));

/** Each folder of src/, and the folders that it may import besides itself. */
const MAY_IMPORT = {
  ...Object.fromEntries(LAYERS.map((layer) => [layer, below(layer)])),
  cli: below('draw'),
  // It runs the pages from a bundle, and takes little but their types.
  course: [...LAYERS, 'cli'],
  draw: ['base'],
};

/** A scenario's view stands above the stages, and its model below the runs. */
const VIEWS = '^src/scenarios/[^/]+/view/';
const MODEL_LAYERS = '^src/(base|engine|cluster|scenarios|run|authoring|model\\.ts)';
const PAGE_LAYERS = `^src/(draw|stages|figure|on-call|workshop|site)/|${VIEWS}`;
const TESTS = '\\.test\\.ts$';

/** @type {(name: string, from: object, to: object) => object} */
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([layer, lower]) =>
      rule(
        `${layer}-imports-only-downwards`,
        { path: `^src/${layer}/`, pathNot: VIEWS },
        { path: '^src/', pathNot: `^src/(${[layer, ...lower].join('|')})/` },
      ),
    ),
    rule(
      'views-import-only-downwards',
      { path: VIEWS },
      { path: '^src/', pathNot: `^src/(${below('figure').join('|')})/` },
    ),
    rule('only-views-import-views', { pathNot: VIEWS }, { path: VIEWS }),
    rule(
      'scenarios-never-import-each-other',
      { path: '^src/scenarios/([^/]+)/' },
      { path: '^src/scenarios/[^/]+/', pathNot: '^src/scenarios/$1/' },
    ),
    rule(
      'model-alias-has-no-page',
      { path: '^src/model\\.ts' },
      { path: '^src/', pathNot: MODEL_LAYERS },
    ),
    rule(
      'models-know-no-page',
      { path: MODEL_LAYERS, pathNot: VIEWS },
      { path: 'node_modules/(svelte|comlink)/' },
    ),
    rule('src-reaches-lessons-only-by-virtual-modules', { path: '^src/' }, { path: '^lessons/' }),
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
      { path: PAGE_LAYERS, pathNot: '^src/site/prerender/' },
      {
        path: '^src/(cluster/|worker/(host|inspector|registry)\\.ts|run/playback\\.ts|inspect/(read|manifest/manifest|survival/simulate)\\.ts|scenarios/[^/]+/model/scenario\\.ts)',
        // These hold a few constants, and import only types.
        pathNot: '(\\.frame|/snapshot|/pod|/pod-names)\\.ts$',
        dependencyTypesNot: ['type-only'],
      },
    ),
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    rule('no-missing-files', {}, { couldNotResolve: true, pathNot: '^virtual:course/' }),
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
