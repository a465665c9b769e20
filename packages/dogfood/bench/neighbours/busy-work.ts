import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, type Client } from '@objectsmith/client';
import type { JsonObject } from '@objectsmith/spec';
import { numbers } from '../server.js';

const ROWS = 100_000;
const IMPORTED = 50_000;
const STAMP = "'2025-01-01T00:00:00.000Z'";

const name = { type: 'text' };
const object = (called: string, fields: JsonObject): JsonObject => ({
  name: called,
  sharingModel: 'public_read_write',
  fields,
});

/** The app that both tenants use. */
export const APP: JsonObject = {
  id: 'com.bench.neighbours',
  version: '1.0.0',
  objects: [
    object('note', { name }),
    object('hooked', { name }),
    object('parent', { name }),
    object('child', { parent: { type: 'master_detail', reference: 'parent' } }),
    object('pointer', { parent: { type: 'lookup', reference: 'parent' } }),
    object('task', { name }),
    object('invoice', { name, number: { type: 'autonumber' } }),
    object('contact', { name: { type: 'text', unique: true } }),
  ],
  permissions: [{ name: 'author', systemPermissions: ['manage_metadata'] }],
  hooks: [
    {
      name: 'shout',
      object: 'hooked',
      events: ['beforeInsert'],
      body: { language: 'js', source: 'ctx.input.name = ctx.input.name.toUpperCase();' },
    },
  ],
  flows: [
    {
      name: 'rename_all',
      nodes: [
        { id: 'start', type: 'start', config: {} },
        {
          id: 'rename',
          type: 'update_record',
          config: {
            objectName: 'task',
            filter: { name: 'open' },
            multi: true,
            fields: { name: 'done' },
          },
        },
      ],
      edges: [{ source: 'start', target: 'rename' }],
    },
  ],
};

/** SQL for the records that the busy tenant starts with. */
export function recordsOf(organizationId: string): string {
  const rows = (table: string, count: number, column: string, value: string): string =>
    `${numbers(count)} insert into ${table} (id, organization_id, created_at, updated_at, ${column})
      select '${table}' || i, '${organizationId}', ${STAMP}, ${STAMP}, ${value} from n;`;
  return [
    rows('note', ROWS, 'name', "'A note of some length, with the number ' || i"),
    rows('parent', 2, 'name', "'parent'"),
    rows('child', ROWS, 'parent', "'parent1'"),
    rows('pointer', ROWS, 'parent', "'parent2'"),
    rows('task', 10_000, 'name', "'open'"),
  ].join('');
}

/** The busy tenant's admin, and the operator. */
export type Clients = Record<'busy' | 'operator', Client>;

let files = 0;

async function importing(
  client: Client,
  into: string,
  rows: number,
  matchFields?: string[],
): Promise<void> {
  const file = ++files;
  const csv = `name\n${Array.from({ length: rows }, (_, at) => `row ${file} ${at}\n`).join('')}`;
  const { created } = await client.records(into).import(csv, { matchFields });
  if (created !== rows) throw new Error(`${created} of ${rows} rows were imported.`);
}

/** Runs something else once an import is writing. */
function duringImport(imported: Promise<void>, other: () => Promise<unknown>): Promise<unknown> {
  return Promise.all([imported, sleep(1000).then(other)]);
}

const item = (called: string): { type: string; name: string; body: JsonObject } => ({
  type: 'object',
  name: called,
  body: object(called, { name }),
});

/** What the busy tenant does, by its label. */
export const BUSY_WORK: Record<string, (clients: Clients) => Promise<unknown>> = {
  Nothing: () => sleep(2000),
  'Filters 100,000 records by 100 `$contains`': ({ busy }) =>
    busy
      .records('note')
      .list({
        where: { $or: Array.from({ length: 100 }, (_, at) => ({ name: { $contains: `x${at}` } })) },
      })
      .catch((error: unknown) => {
        // A slow machine reaches the time limit.
        if (!(error instanceof ApiError && error.status === 503)) throw error;
      }),
  'Creates 1,000 records through a hook': ({ busy }) =>
    busy.records('hooked').createMany(Array.from({ length: 1000 }, () => ({ name: 'quiet' }))),
  'Deletes a parent of 100,000 children': ({ busy }) => busy.records('parent').delete('parent1'),
  'Clears 100,000 lookups': ({ busy }) => busy.records('parent').delete('parent2'),
  'Runs a flow that updates 10,000 records': ({ busy }) =>
    busy.api.triggerFlow({ name: 'rename_all', body: {} }),
  'Exports 100,000 records': async ({ busy }) =>
    (await busy.records('note').export()).arrayBuffer(),
  'Imports with an autonumber, while 25 of its creates wait': ({ busy }) =>
    duringImport(importing(busy, 'invoice', IMPORTED), () =>
      Promise.all(Array.from({ length: 25 }, () => busy.records('invoice').create({}))),
    ),
  'Imports with `matchFields`': ({ busy }) => importing(busy, 'contact', IMPORTED, ['name']),
  'Saves a draft during its import': ({ busy }) =>
    duringImport(importing(busy, 'contact', IMPORTED), () =>
      busy.api.saveMetaItem({ ...item('drafted'), query: { mode: 'draft' } }),
    ),
  'Imports, while a publish waits for it': ({ busy, operator }) =>
    duringImport(importing(busy, 'contact', IMPORTED), () =>
      operator.api.saveMetaItem(item('published')),
    ),
};

/** What the quiet tenant keeps doing meanwhile. It writes to the same objects. */
export function quietWrites(quiet: Client): (() => Promise<unknown>)[] {
  return [
    () => quiet.records('invoice').create({}),
    () => quiet.records('hooked').create({ name: 'quiet' }),
    () => importing(quiet, 'contact', 1, ['name']),
  ];
}
