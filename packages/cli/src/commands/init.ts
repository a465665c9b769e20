import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { CliError } from '../cli-error.js';
import { VERSION } from '../version.js';

const config = (
  id: string,
): string => `import { defineConfig, defineObject, definePackage } from '@objectsmith/spec';

const task = defineObject({
  name: 'task',
  label: 'Task',
  sharingModel: 'public_read_write',
  nameField: 'title',
  fields: {
    title: { type: 'text', label: 'Title', required: true },
    due: { type: 'date', label: 'Due' },
    done: { type: 'boolean', label: 'Done', defaultValue: false },
  },
});

const app = definePackage({
  id: '${id}',
  version: '0.1.0',
  objects: [task],
  views: [{ list: { data: { object: 'task' }, columns: ['title', 'due', 'done'] } }],
  permissions: [
    {
      name: 'task_user',
      isDefault: true,
      objects: { task: { allowRead: true, allowCreate: true, allowEdit: true, allowDelete: true } },
    },
  ],
});

export default defineConfig({ packages: [app] });
`;

function filesOf(name: string): Record<string, string> {
  const json = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;
  return {
    'objectsmith.config.ts': config(`com.example.${name}`),
    'package.json': json({
      name,
      version: '0.1.0',
      type: 'module',
      files: ['dist'],
      scripts: {
        dev: 'objectsmith dev',
        start: 'objectsmith serve',
        test: 'objectsmith validate',
        build: 'objectsmith build',
      },
      dependencies: { '@objectsmith/cli': `^${VERSION}`, '@objectsmith/spec': `^${VERSION}` },
      devDependencies: { typescript: '^6.0.0' },
      // SQLite is built by an install script, which npm 12 and pnpm 10 run only if it is named.
      allowScripts: { 'better-sqlite3': true },
      pnpm: { onlyBuiltDependencies: ['better-sqlite3'] },
    }),
    'tsconfig.json': json({
      compilerOptions: {
        strict: true,
        module: 'nodenext',
        target: 'es2023',
        noEmit: true,
        skipLibCheck: true,
      },
    }),
    '.gitignore': 'node_modules/\ndist/\n.objectsmith/\n',
  };
}

export function addInit(program: Command): void {
  program
    .command('init')
    .description('make a new app that runs')
    .argument('<dir>', 'its folder')
    .action((dir: string) => {
      const name =
        basename(resolve(dir))
          .toLowerCase()
          .match(/[a-z0-9]+/g)
          ?.join('-') ?? 'app';
      const files = Object.entries(filesOf(name)).map(([file, text]) => ({
        path: join(dir, file),
        text,
      }));
      const taken = files.find(({ path }) => existsSync(path));
      if (taken) throw new CliError(`${taken.path} exists already. Nothing was written.`);
      mkdirSync(dir, { recursive: true });
      for (const { path, text } of files) writeFileSync(path, text);
      console.log(
        `Made com.example.${name} in ${dir}. There, run "objectsmith dev" and edit objectsmith.config.ts.`,
      );
    });
}
