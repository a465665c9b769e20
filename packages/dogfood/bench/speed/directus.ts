import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { call, type Subject } from './subject.js';
import { FIELDS, fill, MEMBER, OPERATOR, PAGE, ROWS } from './work.js';

const TYPES: Record<string, string> = {
  textarea: 'text',
  currency: 'float',
  number: 'integer',
  boolean: 'boolean',
  date: 'date',
};

/** Directus on SQLite, without its app. */
export function directus(modules: string, node: string): Subject {
  const addresses = Object.values(networkInterfaces()).flat();
  if (addresses.some((address) => !address?.internal)) {
    throw new Error(
      'Without a licence key Directus reports its use, whatever TELEMETRY says. Run this where loopback is the only network: see docs/speed.md.',
    );
  }
  // The `directus` command itself first asks the registry for a newer version.
  const entry = join(modules, '@directus/api/dist/cli/run.js');
  const env = {
    HOST: '127.0.0.1',
    DB_CLIENT: 'sqlite3',
    DB_FILENAME: 'data.db',
    SECRET: 'a benchmark secret that is long enough to be one',
    ADMIN_EMAIL: OPERATOR.email,
    ADMIN_PASSWORD: OPERATOR.password,
    ACCESS_TOKEN_TTL: '2h',
    SERVE_APP: 'false',
    TELEMETRY: 'false',
    PROJECT_OWNER_ENABLED: 'false',
    // Otherwise it turns requests away when it is busy.
    PRESSURE_LIMITER_ENABLED: 'false',
  };
  let database = '';
  return {
    name: 'Directus',
    install(cwd) {
      database = join(cwd, env.DB_FILENAME);
      for (const folder of ['uploads', 'extensions']) mkdirSync(join(cwd, folder));
      execFileSync(node, [entry, 'bootstrap'], { cwd, env });
    },
    command: (_folder, port) => ({
      node,
      args: [entry, 'start'],
      env: { ...env, PORT: String(port) },
    }),
    async setUp(url) {
      const post = async <Data>(path: string, token: string, body: unknown): Promise<Data> =>
        (await call<{ data: Data }>(url + path, token, body)).data;
      const signIn = async (account: object): Promise<string> =>
        (await post<{ access_token: string }>('/auth/login', '', account)).access_token;
      const admin = await signIn(OPERATOR);
      await post('/collections', admin, {
        collection: 'item',
        schema: {},
        meta: {},
        fields: [
          {
            field: 'id',
            type: 'uuid',
            meta: { special: ['uuid'] },
            schema: { is_primary_key: true },
          },
          ...Object.entries(FIELDS).map(([field, { type }]) => ({
            field,
            type: TYPES[type] ?? 'string',
          })),
        ],
      });
      // Its API makes no index over two fields.
      new Sqlite(database).exec('create index item_page on item (status, due)').close();
      const permissions = ['read', 'create', 'update'].map((action) => ({
        collection: 'item',
        action,
        fields: ['*'],
      }));
      const { id: policy } = await post<{ id: string }>('/policies', admin, {
        name: 'staff',
        permissions,
      });
      await post('/users', admin, { ...MEMBER, policies: [{ policy }] });
      return {
        token: await signIn(MEMBER),
        ids: await fill(ROWS, async (rows) =>
          (await post<{ id: string }[]>('/items/item?limit=-1', admin, rows)).map(({ id }) => id),
        ),
        path: '/items/item',
        page: (status, sort) => `filter[status][_eq]=${status}&sort=${sort}&limit=${PAGE}`,
        recordsIn: ({ data }) => data,
      };
    },
  };
}
