import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'tests/**'];
const MODELS = [
  'src/{base,engine,cluster,run,authoring}/**',
  'src/scenarios/{*.ts,*/model/**}',
  '{,templates/}lessons/**/*.ts',
];

/** Their last bit differs between JavaScript engines, and so would a run. */
const INEXACT_MATH = `log log2 log10 log1p exp expm1 pow cbrt hypot
  sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh`.split(/\s+/);
const INEXACT = 'It differs between browsers. Multiply it out, or use a pure-JavaScript version.';
const OUTSIDE_WORLD = `Date performance crypto setTimeout setInterval requestAnimationFrame
  window self document navigator fetch process`.split(/\s+/);

const WHOLE_MESSAGES = {
  selector: 'CallExpression[callee.name=/^(t|plural)$/][arguments.0.type!=/Literal$/]',
  message: 'Write the whole message out, with {placeholders}, so that it can be translated.',
};

export default defineConfig(
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  typescript.configs.recommended,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: 'error' },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
  },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    rules: { 'no-restricted-syntax': ['error', WHOLE_MESSAGES] },
  },
  {
    files: MODELS,
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Draw from context.random.' },
        ...INEXACT_MATH.map((property) => ({ object: 'Math', property, message: INEXACT })),
      ],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator=/^\\*\\*=?$/]', message: INEXACT },
        WHOLE_MESSAGES,
      ],
      'no-restricted-globals': [
        'error',
        ...OUTSIDE_WORLD.map((name) => ({
          name,
          message: 'A model has only its own clock and state.',
        })),
      ],
    },
  },
);
