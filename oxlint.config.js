import { builtinModules } from 'node:module';

const TESTS = ['**/*.test.ts', '**/test/**'];

const rules = (level, names, prefix = '') =>
  Object.fromEntries(names.match(/\S+/g).map((name) => [prefix + name, level]));
const errors = (...names) => rules('error', ...names);

/** The checks of correctness that need types, which only the source has. */
const TYPED = `await-thenable no-array-delete no-base-to-string no-duplicate-type-constituents
    no-floating-promises no-for-in-array no-implied-eval no-meaningless-void-operator
    no-misused-spread no-redundant-type-constituents no-unsafe-unary-minus
    no-useless-default-assignment require-array-sort-compare restrict-template-expressions
    unbound-method`;

/** Beyond oxlint's own checks of correctness, ESLint's recommended rules and a few of modern style. */
const EVERYWHERE = {
  ...errors(`no-array-constructor no-case-declarations no-empty no-fallthrough no-prototype-builtins
    no-regex-spaces no-unexpected-multiline no-useless-assignment no-var prefer-const
    prefer-rest-params prefer-spread preserve-caught-error`),
  ...errors(
    `ban-ts-comment no-empty-object-type no-explicit-any no-namespace no-require-imports
    no-unnecessary-type-constraint no-unsafe-function-type`,
    'typescript/',
  ),
  ...rules('off', TYPED, 'typescript/'),
  'no-unused-vars': ['error', { ignoreRestSiblings: true }],
};

/** The strict and stylistic sets of typescript-eslint, most of which need types. */
const SOURCE = {
  ...errors(TYPED, 'typescript/'),
  ...errors('no-empty-function no-useless-constructor'),
  ...errors(
    `adjacent-overload-signatures array-type class-literal-property-style
    consistent-generic-constructors consistent-indexed-object-style consistent-type-assertions
    consistent-type-definitions dot-notation no-confusing-non-null-assertion no-deprecated
    no-dynamic-delete no-extraneous-class no-inferrable-types no-invalid-void-type
    no-misused-promises no-non-null-assertion no-unnecessary-boolean-literal-compare
    no-unnecessary-condition no-unnecessary-template-expression no-unnecessary-type-arguments
    no-unnecessary-type-assertion no-unnecessary-type-conversion no-unnecessary-type-parameters
    no-unsafe-argument no-unsafe-assignment no-unsafe-call no-unsafe-member-access
    no-unsafe-return non-nullable-type-assertion-style only-throw-error prefer-find
    prefer-for-of prefer-function-type prefer-includes prefer-nullish-coalescing
    prefer-optional-chain prefer-promise-reject-errors prefer-reduce-type-parameter
    prefer-regexp-exec prefer-return-this-type prefer-string-starts-ends-with
    related-getter-setter-pairs require-await restrict-plus-operands unified-signatures
    use-unknown-in-catch-callback-variable`,
    'typescript/',
  ),
  'typescript/explicit-function-return-type': ['error', { allowExpressions: true }],
  'typescript/no-confusing-void-expression': [
    'error',
    { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
  ],
  'typescript/return-await': ['error', 'error-handling-correctness-only'],
  'typescript/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
};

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
  excludeFiles: [...TESTS, ...ignores],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const ENGINE = [NODE, BARE_NODE, DOM, DEEP, packages('viewer', 'cli')];

export default {
  ignorePatterns: ['fixtures/'],
  plugins: ['typescript'],
  categories: { correctness: 'error' },
  options: { typeAware: true, reportUnusedDisableDirectives: 'error' },
  rules: EVERYWHERE,
  overrides: [
    { files: ['packages/*/src/**/*.ts'], excludeFiles: TESTS, rules: SOURCE },
    {
      files: ['**/*.js'],
      env: { node: true, browser: true, es2024: true },
      rules: errors('no-undef no-redeclare'),
    },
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
  ],
};
