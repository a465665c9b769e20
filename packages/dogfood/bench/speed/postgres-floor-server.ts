// The least that a server can do for the same work on PostgreSQL. Each statement has a name, and so is prepared once.
import { createHash, randomUUID } from 'node:crypto';
import Fastify from 'fastify';
import pg from 'pg';

type Data = Record<string, unknown>;

const { PORT, TOKEN = '', FIELDS = '', DATABASE, SCHEMA = '' } = process.env;
const columns = ['id', 'owner_id', 'created_at', 'updated_at', ...FIELDS.split(',')];
const TYPES: Record<string, string> = { amount: 'float8', quantity: 'float8', urgent: 'boolean' };
const hash = (token: string): string => createHash('sha256').update(token).digest('hex');

const pool = new pg.Pool({ connectionString: DATABASE, options: `-c search_path=${SCHEMA}` });
await pool.query(`
  create table if not exists token (hash text primary key, user_id text);
  insert into token values ('${hash(TOKEN)}', '${randomUUID()}') on conflict do nothing;
  create table if not exists item (
    ${columns.map((name) => `${name} ${TYPES[name] ?? 'text collate "C"'}`).join()}, primary key (id));
  create index if not exists item_page on item (status, due)`);

function prepared(name: string, text: string): (...values: unknown[]) => Promise<Data[]> {
  return async (...values) => (await pool.query<Data>({ name, text, values })).rows;
}

const findUser = prepared('user', 'select user_id from token where hash = $1');
const get = prepared('get', 'select * from item where id = $1');
const up = prepared('up', 'select * from item where status = $1 order by due limit $2');
const down = prepared('down', 'select * from item where status = $1 order by due desc limit $2');
const insert = prepared(
  'insert',
  `insert into item values (${columns.map((_, at) => `$${at + 1}`).join()})`,
);
const update = prepared(
  'update',
  'update item set title = $1, quantity = $2, updated_at = $3 where id = $4 returning *',
);

async function create(data: Data, owner: unknown): Promise<Data> {
  const now = new Date().toISOString();
  const stamps = { id: randomUUID(), owner_id: owner, created_at: now, updated_at: now };
  const record: Data = { ...data, ...stamps };
  await insert(...columns.map((name) => record[name]));
  return record;
}

const server = Fastify().decorateRequest('user');
server.addHook('onRequest', async (request, reply) => {
  const [user] = await findUser(hash(request.headers.authorization?.slice(7) ?? ''));
  request.setDecorator('user', user?.user_id);
  if (!user) await reply.code(401).send({});
});
server.get<{ Params: Data }>('/item/:id', async ({ params }) => ({
  record: (await get(params.id))[0],
}));
server.get<{ Querystring: Data }>('/item', async ({ query }) => ({
  records: await (query.sort === '-due' ? down : up)(query.status, Number(query.top)),
}));
server.post<{ Body: Data }>('/item', async (request) => ({
  record: await create(request.body, request.getDecorator('user')),
}));
server.patch<{ Params: Data; Body: Data }>('/item/:id', async ({ body, params }) => ({
  record: (await update(body.title, body.quantity, new Date().toISOString(), params.id))[0],
}));
server.post<{ Body: Data[] }>('/fill', ({ body }) =>
  Promise.all(body.map(async (data) => (await create(data, randomUUID())).id)),
);
await server.listen({ host: '127.0.0.1', port: Number(PORT) });
