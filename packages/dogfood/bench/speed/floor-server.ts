// The least that a server can do for the same work.
import { createHash, randomUUID } from 'node:crypto';
import Sqlite from 'better-sqlite3';
import Fastify from 'fastify';

type Data = Record<string, unknown>;

const { PORT, TOKEN = '', FIELDS = '' } = process.env;
const columns = ['id', 'owner_id', 'created_at', 'updated_at', ...FIELDS.split(',')];
const hash = (token: string): string => createHash('sha256').update(token).digest('hex');

const database = new Sqlite('floor.db').exec(`
  pragma journal_mode = wal;
  pragma synchronous = full;
  create table if not exists token (hash primary key, user_id);
  insert or ignore into token values ('${hash(TOKEN)}', '${randomUUID()}');
  create table if not exists item (${columns.join()}, primary key (id));
  create index if not exists item_page on item (status, due)`);

const findUser = database.prepare('select user_id from token where hash = ?').pluck();
const get = database.prepare('select * from item where id = ?');
const up = database.prepare('select * from item where status = ? order by due limit ?');
const down = database.prepare('select * from item where status = ? order by due desc limit ?');
const insert = database.prepare(
  `insert into item values (${columns.map((name) => `@${name}`).join()})`,
);
const update = database.prepare(
  'update item set title = @title, quantity = @quantity, updated_at = @now where id = @id returning *',
);

function create(data: Data, owner: unknown): Data {
  const now = new Date().toISOString();
  const stamps = { id: randomUUID(), owner_id: owner, created_at: now, updated_at: now };
  const record = { ...data, ...stamps, urgent: Number(data.urgent) };
  insert.run(record);
  return record;
}

const server = Fastify().decorateRequest('user');
server.addHook('onRequest', (request, reply, done) => {
  const user = findUser.get(hash(request.headers.authorization?.slice(7) ?? ''));
  request.setDecorator('user', user);
  if (user) done();
  else void reply.code(401).send({});
});
server.get<{ Params: Data }>('/item/:id', ({ params }) => ({ record: get.get(params.id) }));
server.get<{ Querystring: Data }>('/item', ({ query }) => ({
  records: (query.sort === '-due' ? down : up).all(query.status, Number(query.top)),
}));
server.post<{ Body: Data }>('/item', (request) => ({
  record: create(request.body, request.getDecorator('user')),
}));
server.patch<{ Params: Data; Body: Data }>('/item/:id', ({ body, params }) => ({
  record: update.get({ ...body, id: params.id, now: new Date().toISOString() }),
}));
server.post<{ Body: Data[] }>('/fill', ({ body }) =>
  database.transaction(() => body.map((data) => create(data, randomUUID()).id))(),
);
await server.listen({ host: '127.0.0.1', port: Number(PORT) });
