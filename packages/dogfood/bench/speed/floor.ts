import { randomUUID } from 'node:crypto';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { call, type Subject } from './subject.js';
import { FIELDS, fill, PAGE, ROWS } from './work.js';

const token = randomUUID();

function floorOf(name: string, file: string, env: Record<string, string> = {}): Subject {
  return {
    name,
    // It is compiled beforehand, so that its start is Node's alone.
    install(folder) {
      const source = readFileSync(new URL(file, import.meta.url), 'utf8');
      const options = { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ESNext };
      writeFileSync(join(folder, 'floor.mjs'), ts.transpile(source, options));
      symlinkSync(new URL('../../node_modules', import.meta.url), join(folder, 'node_modules'));
    },
    command: (_folder, port) => ({
      args: ['floor.mjs'],
      env: { PORT: String(port), TOKEN: token, FIELDS: Object.keys(FIELDS).join(), ...env },
    }),
    setUp: async (url) => ({
      token,
      ids: await fill(ROWS, (rows) => call(`${url}/fill`, token, rows)),
      path: '/item',
      page: (status, sort) => `status=${status}&sort=${sort}&top=${PAGE}`,
      recordsIn: ({ records }) => records,
    }),
  };
}

/** Bare Fastify over prepared statements. */
export const floor = floorOf('floor', 'floor-server.ts');

/** The same over `pg`, in a schema of a database. */
export function postgresFloor(url: string, schema: string): Subject {
  const env = { DATABASE: url, SCHEMA: schema };
  return floorOf('floor on PostgreSQL', 'postgres-floor-server.ts', env);
}
