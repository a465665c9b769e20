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

const CLI = `import { Command } from 'commander';
export function createProgram() {
  const program = new Command('objectsmith');
  program.command('serve').option('--force', 'apply what hides values');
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
  '.gitattributes':
    'api/** linguist-generated\ndocs/errors.md linguist-generated\ndocs/routes.md linguist-generated\n',
  '.changeset/config.json': json({ fixed: [['@objectsmith/*']] }),
  'docs/api.md': '# API\n\n## Errors\n',
  'docs/client.md': '# The client\n',
  'docs/protocol-17.md': '# Protocol 17\n',
  ...packageFiles('spec', SPEC),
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
