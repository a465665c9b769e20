import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createJiti } from 'jiti';
import ts from 'typescript-eslint';

const jiti = createJiti(import.meta.url);
const { noFeatureNames } = await jiti.import('./scripts/lint/no-feature-names.ts');
const { noSwallowedError } = await jiti.import('./scripts/lint/no-swallowed-error.ts');

/** A package may import only those before it. */
const LAYERS = [
  'spec',
  'core',
  'client',
  'registry',
  'turns',
  'driver-sql',
  'engine',
  'cells',
  'identity',
  'metadata-protocol',
  'jobs',
  'feature',
  'functions',
  'quotas',
  'metrics',
  'seeds',
  'legacy',
  'translations',
  'mail',
  'notifications',
  'outbound',
  'automation',
  'actions',
  'webhooks',
  'transfer',
  'analytics',
  'history',
  'sharing',
  'approvals',
  'archive',
  'files',
  'sso',
  'removal',
  'cloud-connection',
  'mcp',
  'studio',
  'runtime',
  'cli',
];
const WITHOUT_IO = ['spec', 'core', 'client', 'registry'];

/** These offer seams, and know nothing of what plugs into them. */
const CORE = ['driver-sql', 'engine', 'metadata-protocol'];
const FEATURE_WORDS = [
  'approval',
  'automation',
  'credential',
  'dataset',
  'flow',
  'job',
  'legacy',
  'mcp',
  'prometheus',
  'notification',
  'smtp',
  'quota',
  'seed',
  'translation',
  'trash',
  'rewind',
  'realtime',
  'webhook',
];

/** The values in spec's `field-types.ts`. Any other would bring Zod into Studio's bundle. */
const FIELD_TYPE_TABLE = [
  ...['FIELD_TYPES', 'SECRET_MASK', 'TEXT_FIELD', 'USER_OBJECT', 'fieldTraits', 'referenceOf'],
  ...['isComputed', 'isIndexable', 'isList', 'isSortable', 'isVirtual'],
  ...['holdsFiles', 'fileFault', 'formatBytes', 'SYSTEM_FIELD_TYPES'],
];

function importRules(name, index) {
  const patterns = [
    {
      group: LAYERS.slice(index).map((layer) => `@objectsmith/${layer}`),
      message: `${name} may import only the layers before it (docs/architecture.md).`,
    },
    {
      regex: `^@objectsmith/[^/]+/|\\.\\./(${LAYERS.join('|')})/(src|dist)/`,
      message: 'Import a package through its entry.',
    },
  ];
  if (name !== 'driver-sql') {
    patterns.push({
      group: ['better-sqlite3', 'sqlite3', 'pg', 'mysql2'],
      message: 'All SQL goes through driver-sql.',
    });
  }
  if (WITHOUT_IO.includes(name)) {
    patterns.push({ regex: '^node:(?!crypto$|module$)', message: `${name} does no I/O.` });
  }
  return {
    files: [`packages/${name}/src/**/*.ts`],
    ignores: ['**/*.test.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  { ignores: ['**/dist', '**/.turbo', '**/.objectsmith'] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  {
    languageOptions: {
      parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      curly: ['error', 'multi-line'],
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  LAYERS.map(importRules),
  {
    files: ['packages/studio/src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    languageOptions: { parserOptions: { project: './packages/studio/tsconfig.json' } },
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(node:|@objectsmith/(?!(client|spec)$))',
              message: 'Studio runs in a browser, and uses the client only.',
            },
            {
              group: ['@objectsmith/spec'],
              allowTypeImports: true,
              allowImportNames: [
                ...FIELD_TYPE_TABLE,
                'chaptersOf',
                'inOrder',
                'actionAddress',
                'hasAddress',
                'formerNamesOf',
                'renamedFromOf',
                'VIEW_OPERATORS',
                'ANY_DOMAIN',
                'DATE_RANGES',
                'PHASE_LABELS',
                'guardFormula',
                'LIMITS',
              ],
              message: 'Studio takes only types, and helpers that import no schema, from spec.',
            },
          ],
        },
      ],
    },
  },
  {
    // In the server, from the driver up, whatever is awaited may be the database.
    files: LAYERS.slice(LAYERS.indexOf('driver-sql'))
      .filter((name) => name !== 'studio' && name !== 'cli')
      .map((name) => `packages/${name}/src/**/*.ts`),
    ignores: ['**/*.test.ts'],
    plugins: {
      objectsmith: {
        rules: { 'no-feature-names': noFeatureNames, 'no-swallowed-error': noSwallowedError },
      },
    },
    rules: { 'objectsmith/no-swallowed-error': 'error' },
  },
  {
    files: ['packages/driver-sql/src/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: { 'objectsmith/no-swallowed-error': ['error', { synchronous: true }] },
  },
  {
    files: CORE.map((name) => `packages/${name}/src/**/*.ts`),
    ignores: ['**/*.test.ts'],
    rules: { 'objectsmith/no-feature-names': ['error', FEATURE_WORDS] },
  },
  {
    files: ['packages/*/src/**/*.ts'],
    ignores: ['**/*.test.ts', 'packages/engine/src/write/row-writer.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportSpecifier[imported.name="mutatorOf"]',
          message: "Rows change only through the engine's row writer, which tells the observers.",
        },
      ],
    },
  },
  {
    files: ['**/*.js', '**/*.test.ts', '{packages/*,scripts}/test/**'],
    extends: [ts.configs.disableTypeChecked],
    languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } },
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
);
