// The settings that every bundle, the development server and the tests share.
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { InlineConfig, PluginOption } from 'vite';
import type { Edition } from '../edition.ts';
import { translateSources } from '../languages/translate-plugin.ts';
import { inPackage } from '../../cli/paths.ts';
import { courseModules } from './course-modules.ts';
import { csvFiles } from './csv-plugin.ts';
import { markdownPreprocessors } from './markdown.ts';
import { dropHelp, dropUnusedD3 } from './size-plugins.ts';

// Vite would turn each constant into a variable, which the engine's inner loops would have to load.
const rolldownOptions = {
  optimization: { inlineConst: { mode: 'all' } },
  output: { topLevelVar: false },
  // So that the two aliases, and Svelte's own index, bring a lesson only what it uses.
  treeshake: {
    moduleSideEffects: (id: string) =>
      !/src\/(cluster|scenarios\/[^/]+(\/model|$)|(model|view)\.ts)|OnCall\.svelte$|client\/dom\//.test(
        id,
      ),
  },
  checks: { pluginTimings: false },
} as const;

/** The course's own, if it has one. */
export const iconFile = (): string =>
  existsSync('public/icon.svg') ? resolve('public/icon.svg') : inPackage('public/icon.svg');

/** The decimal mark and the thousands' separator. */
function separatorsOf(language: string): string[] {
  const parts = new Intl.NumberFormat(language, { numberingSystem: 'latn' }).formatToParts(
    1e6 + 0.5,
  );
  return ['decimal', 'group'].map((kind) => parts.find(({ type }) => type === kind)!.value);
}

export function viteConfigOf(edition: Edition): InlineConfig {
  const { language = 'en' } = edition;
  const [decimalMark, groupMark] = separatorsOf(language);
  const common = (): PluginOption[] => [
    translateSources(edition),
    courseModules(edition),
    csvFiles(),
    dropUnusedD3(),
  ];
  return {
    configFile: false,
    // Relative, so that one build works under any path.
    base: './',
    appType: 'custom',
    cacheDir: `.cache/vite/${language}`,
    define: {
      'import.meta.env.LANGUAGE': JSON.stringify(language),
      'import.meta.env.DECIMAL_MARK': JSON.stringify(decimalMark),
      'import.meta.env.GROUP_MARK': JSON.stringify(groupMark),
    },
    plugins: [
      ...common(),
      svelte({
        configFile: false,
        extensions: ['.svelte', '.md'],
        // Prose has no runes of its own, and would bring in the support for Svelte 4.
        compilerOptions: { runes: true },
        preprocess: markdownPreprocessors(edition),
      }),
    ],
    resolve: {
      alias: [
        { find: /^stampede\/(model|view)$/, replacement: inPackage('src/$1.ts') },
        { find: /^[./]+public\/icon\.svg/, replacement: iconFile() },
      ],
    },
    build: { rolldownOptions },
    worker: { format: 'es', plugins: () => [dropHelp(), ...common()], rolldownOptions },
    optimizeDeps: {
      // With no HTML file to start from, Vite would find these late and reload the open page.
      include: ['comlink', 'd3', 'devalue', 'leven', 'seedrandom/lib/alea.js', 'yaml'],
      exclude: ['stampede'],
    },
    ssr: { noExternal: ['stampede'] },
  };
}
