import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/test/**'];

const NODE = { group: ['node:*'], message: 'This package also runs in browsers.' };
const BARE_NODE = { regex: `^(${builtinModules.join('|')})$`, message: NODE.message };
const DEEP = {
  group: [
    '@broadside/*/*',
    '!@broadside/viewer/pictures',
    '**/packages/**',
    '**/{engine,viewer,cli}/src/**',
  ],
  message: "Use another package only through its entry, such as '@broadside/engine'.",
};
const DOM = { group: ['lit', 'lit/*', 'idb'], message: 'Only the viewer uses the DOM.' };
const packages = (...names) => ({
  group: names.map((name) => `@broadside/${name}`),
  message: 'Imports run one way: from the viewer and the command line to the engine.',
});
const LIT_HTML = {
  regex: '^lit$',
  importNames: ['html'],
  message: 'Use kit/html, in which no name can turn the words around it.',
};
const RULE_SET = {
  regex: '(^|/)(d6-capital|d10-dogfight)(/|$)',
  message: 'Reach a rule set through the RuleSet interface.',
};

const boundary = (files, patterns, ignores = []) => ({
  files,
  ignores: [...TESTS, ...ignores],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const ENGINE = [NODE, BARE_NODE, DOM, DEEP, packages('viewer', 'cli')];

export default defineConfig(
  { ignores: ['**/dist/', '**/.turbo/', 'fixtures/'] },
  js.configs.recommended,
  {
    files: ['packages/*/src/**/*.ts'],
    ignores: TESTS,
    extends: [ts.configs.strictTypeChecked, ts.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['**/*.test.ts', '**/test/**/*.ts'],
    extends: [ts.configs.recommended],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  { files: ['**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  boundary(['packages/engine/src/**'], ENGINE),
  boundary(
    ['packages/engine/src/**'],
    [...ENGINE, RULE_SET],
    ['packages/engine/src/rule-sets/**', 'packages/engine/src/{index,public}.ts'],
  ),
  boundary(
    ['packages/viewer/src/**'],
    [NODE, BARE_NODE, DEEP, LIT_HTML, packages('cli')],
    ['**/kit/html.ts'],
  ),
  boundary(['packages/cli/src/**'], [DOM, DEEP]),
);
