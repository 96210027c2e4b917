import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**', 'e2e/**/*.spec.ts'];
const DETERMINISTIC = ['main/sim/**', 'shared/{math,ballistics}.ts', 'shared/content/**'];

/** Matches a top-level folder reached by its alias or by a relative path. */
const folder = (name) => `^(@|(\\.\\./)+)${name}(/|$)`;
const HOST = '^(node:|electron|better-sqlite3)';

const wall = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

const INEXACT_MATH =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log2 log10 log1p pow hypot cbrt';
const inexact = 'Its last bits differ between systems, which would break replays. See shared/math.ts.';

const LABEL = '/^(aria-label|aria-valuetext|alt|label|name|placeholder|text|tip|title)$/';
const WORDS_FOR_PLAYERS = [
  'JSXText[value=/[A-Za-z]{2}/]',
  `:matches(JSXAttribute[name.name=${LABEL}], Property[key.name=${LABEL}]) > Literal.value[value=/^[A-Z][a-z]/]`,
  ':matches(JSXElement, JSXFragment) > JSXExpressionContainer > * > Literal[value=/^[A-Z][a-z]/]',
  // An error's message, and the console's, is for the log.
  ':matches(Literal[value=/[A-Z][a-z]+ [A-Za-z]/], TemplateElement[value.raw=/[A-Z][a-z]+ /]):not(NewExpression[callee.name=/Error$/] *, CallExpression[callee.object.name=console] *)',
];

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results', '**/*.d.json.ts']),
  js.configs.recommended,
  {
    files: ['**/*.{ts,tsx,mts}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  { files: ['renderer/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  {
    // Tests carry no annotations, so they are outside the TypeScript project.
    files: TESTS.map((pattern) => [pattern, '**/*.{ts,tsx}']),
    extends: [tseslint.configs.disableTypeChecked],
  },
  {
    files: ['e2e/**'],
    // Playwright reads a fixture's needs from its first parameter, which may be `{}`.
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },

  wall(
    ['renderer/**'],
    { regex: folder('main'), message: 'The renderer reaches the main process only through IPC.' },
    { regex: HOST, message: 'The renderer is sandboxed.' },
    {
      regex: '^zod|^@shared/(commands|ipc|progress|run|settings)$',
      allowTypeImports: true,
      message: 'Validation belongs to the main process, and its library would slow the launch.',
    },
  ),
  wall(
    ['shared/**'],
    { regex: folder('(main|renderer)'), message: 'Shared code imports neither side.' },
    { regex: HOST, message: 'Shared code also runs in the sandboxed renderer.' },
  ),
  wall(['main/**'], { regex: folder('renderer'), message: 'The main process never imports the renderer.' }),
  wall(
    ['main/sim/**'],
    {
      regex: '^(?!\\.|@shared/|@main/sim(/|$)|zod$|pure-rand(/|$))',
      message: 'The simulation imports only shared code and pure libraries.',
    },
    {
      regex: folder('(app|bots|progress|renderer|replay|storage)'),
      message: 'The simulation knows nothing of what drives it.',
    },
  ),

  {
    files: ['renderer/**'],
    // Chords, shader code and SVG only look like words.
    ignores: [...TESTS, 'renderer/audio/music/**', 'renderer/stage/{display/shaders,descent/art/svg}.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...WORDS_FOR_PLAYERS.map((selector) => ({ selector, message: 'Words belong in shared/messages.' })),
      ],
    },
  },
  {
    files: DETERMINISTIC,
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        ...INEXACT_MATH.split(' ').map((property) => ({ object: 'Math', property, message: inexact })),
        { object: 'Math', property: 'random', message: "Draw from one of the run's random streams." },
        ...['toLocaleString', 'localeCompare'].map((property) => ({
          property,
          message: 'The rules must not depend on the locale.',
        })),
      ],
      'no-restricted-globals': [
        'error',
        ...['Date', 'Intl', 'performance', 'process', 'crypto', 'setTimeout', 'setInterval'].map((name) => ({
          name,
          message: 'The rules depend on the seed and the commands alone.',
        })),
      ],
      'no-restricted-syntax': ['error', { selector: '[operator=/^\\*\\*=?$/]', message: inexact }],
    },
  },
);
