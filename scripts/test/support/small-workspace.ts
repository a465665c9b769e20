const json = (value) => `${JSON.stringify(value, undefined, 2)}\n`;

/** The files of a published package. */
export function packageFiles(name, source, needs = []) {
  return {
    [`packages/${name}/package.json`]: json({
      name: `@objectsmith/${name}`,
      version: '0.0.0',
      license: 'MIT',
      type: 'module',
      engines: { node: '>=20.19' },
      exports: './dist/index.js',
      files: ['dist'],
      dependencies: Object.fromEntries(needs.map((each) => [`@objectsmith/${each}`, '*'])),
    }),
    [`packages/${name}/README.md`]: `# ${name}\n`,
    [`packages/${name}/src/index.ts`]: source,
  };
}

export function migrationEntry(id) {
  const entry = { id, protocol: 18, surface: 'Old.', replacement: 'New.', reason: 'Better.' };
  return { [`packages/spec/src/migrations/entries/${id}.ts`]: `export default ${json(entry)}` };
}

const SPEC = `import { z } from 'zod';
import { ERROR_LEDGER } from './errors/error-ledger.js';
import { NoteSchema } from './note.js';
export { MIGRATIONS } from './migrations/registry.js';
export { ROUTES } from './routes/ledger.js';
export { ERROR_LEDGER };
export const PROTOCOL_VERSION = 18;
export const STANDARD_CODES = { INVALID_REQUEST: 400 };
export const RETIRED_CODES = { TENANT_SCOPE_REQUIRED: 'It takes no scope.' };
export const ERROR_STATUS: unknown = Object.assign({}, STANDARD_CODES, ...Object.values(ERROR_LEDGER));
export const PackageHeaderSchema = z.object({ id: z.string() });
export const derivedName = () => undefined;
export interface Definitions {
  note: {
    style?: {
      /** Of its paper. See docs/api.md#errors. */
      color?: string;
    };
  };
}
export const JsonSchema = z.unknown();
export const JsonObjectSchema = z.looseObject({});
export const ExpressionSchema = z.string();
export const FieldSchema = z.object({ type: z.enum(['text']) });
export const FIELD_TYPES = ['text'];
export const fieldTraits = () => ({ label: 'Text', keys: [] });
export const RegionSchema = z.object({});
export { NODE_CONFIGS } from './schemas/flow-nodes.js';
export class TypeTable {
  all = [{ type: 'note', label: 'Note', manifestKey: 'notes', schema: NoteSchema }];
}
`;

const ROUTES = `import { z } from 'zod';
export const ROUTES: unknown = {
  saveNote: {
    method: 'PUT',
    path: '/notes/:id',
    summary: 'Saves a note.',
    access: ['manage_metadata'],
    scope: 'metadata:publish',
    body: z.object({ title: z.string(), pinned: z.boolean().optional() }),
    response: z.object({ id: z.string() }),
  },
};
`;

const CORE = `export class ObjectsmithError extends Error {
  constructor(readonly code: string) {
    super(code);
  }
}
`;

const ENGINE = `import { ObjectsmithError } from '@objectsmith/core';

export interface Query {
  object: string;
  order?: 'asc' | 'desc';
}

interface Row {
  id: string;
}

export class Session {
  close(): void {}
}

export function findRow(query: Query, session: Session): Row {
  throw new ObjectsmithError('RECORD_NOT_FOUND');
}
`;

const FLOW_NODES = `import { z } from 'zod';
const Step = z.lazy(() => z.object({ next: z.array(Step).optional() }));
export const NODE_CONFIGS: unknown = {
  /** Goes on. */
  go: z.object({ pace: z.union([z.enum(['slow', 'fast']), z.number()]), first: Step.optional() }),
};
`;

const SETTINGS = `import { z } from 'zod';
const SettingsSchema = z.object({
  /** Whether it
   * is loud. */
  OS_LOUD: z.stringbool().default(false),
});
`;

const CLI = `import { Command } from 'commander';
export function createProgram() {
  const program = new Command('objectsmith');
  program.command('serve').description('run it').option('--force', 'apply what hides values');
  return program;
}
`;

/** A workspace that is shaped like ours, and that compiles in a moment. */
export const SMALL_WORKSPACE = {
  'package.json': json({ name: 'small', private: true, type: 'module' }),
  'pnpm-workspace.yaml': 'packages:\n  - packages/*\n',
  'tsconfig.json': json({
    compilerOptions: {
      strict: true,
      module: 'nodenext',
      lib: ['es5'],
      types: [],
      // The libraries' types are large, and no test is about them.
      paths: {
        '@objectsmith/*': ['./packages/*/src/index.ts'],
        zod: ['./untyped.d.ts'],
        commander: ['./untyped.d.ts'],
      },
    },
  }),
  'untyped.d.ts': 'export const z: any, Command: any;\n',
  '.gitignore': 'node_modules\ndist\n',
  '.gitattributes': ['api/**', 'docs/commands.md', 'docs/errors.md', 'docs/routes.md']
    .map((path) => `${path} linguist-generated\n`)
    .join(''),
  '.changeset/config.json': json({ fixed: [['@objectsmith/*']] }),
  'docs/api.md': '# API\n\n## Errors\n',
  'docs/api-keys.md': '# API keys\n\n## Which scope a route takes\n',
  'docs/client.md': '# The client\n',
  'docs/protocol-17.md': '# Protocol 17\n',
  'docs/package-format.md': '# Package format\n',
  'packages/runtime/src/settings.ts': SETTINGS,
  ...packageFiles('spec', SPEC),
  'packages/spec/src/schemas/flow-nodes.ts': FLOW_NODES,
  'packages/spec/src/schemas/field-types.ts':
    'const TRAITS = {\n  /** Words. */\n  text: {},\n};\n',
  'packages/spec/src/type-table.ts':
    'const DEFINITION_SCHEMAS = {\n  /** A note. */\n  note: {},\n};\n',
  'packages/spec/src/routes/ledger.ts': ROUTES,
  'packages/spec/src/errors/error-ledger.ts':
    'export const ERROR_LEDGER = { engine: { RECORD_NOT_FOUND: 404 } };\n',
  'packages/spec/src/note.ts': `import { z } from 'zod';
export const NoteSchema = z.object({
  name: z.string(),
  style: z.object({ color: z.string().optional() }).optional(),
});
`,
  ...migrationEntry('first-break'),
  ...packageFiles('core', CORE),
  ...packageFiles('engine', ENGINE, ['core']),
  ...packageFiles('cli', CLI, ['engine']),
};
