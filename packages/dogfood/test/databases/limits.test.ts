import { randomBytes } from 'node:crypto';
import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { DIALECT } from '../support/scratch-database.js';

const app = await bootShared();
const api = app.operator;

const many = (count, value, prefix = 'f') =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at) => [
      prefix + at,
      typeof value === 'function' ? value() : value,
    ]),
  );

async function refusal(name, fields) {
  const before = app.schema();
  const { problems } = await api.plan('PUT', `/meta/object/${name}`, { name, fields });
  const { status, details } = await api.send('PUT', `/meta/object/${name}?force=true`, {
    name,
    fields,
  });
  expect([status, app.schema()]).toEqual([422, before]);
  expect(problems).toEqual(expect.arrayContaining(details.issues));
  return details.issues.map(({ code, message }) => `${code}: ${message}`).join('\n');
}

it.each([
  ['text', { sqlite: 500, postgres: 329, mysql: 178 }, () => randomBytes(30).toString('base64')],
  ['date', { sqlite: 500, postgres: 329, mysql: 120 }, '2024-03-10'],
  ['number', { sqlite: 500, postgres: 500, mysql: 500 }, 0.5],
])(
  'fills every %s field of the widest object that the plan allows',
  async (type, widest, value) => {
    const [name, count] = [`wide_${type}`, widest[DIALECT]];
    await api.save('object', { name, fields: many(count, { type }) });
    const record = many(count, value);
    // These are the longest values that PostgreSQL and MySQL keep inside the row.
    const short = many(type === 'text' ? count : 0, () =>
      randomBytes(30).toString('base64').slice(17),
    );
    for (const values of [record, short]) {
      expect(
        await api.create(name, { id: randomBytes(64).toString('hex'), ...values }),
      ).toMatchObject(values);
    }
    if (count === 500) return;
    expect(await refusal(name, many(count + 1, { type }))).toMatch(
      /^row_too_large: On \w+ a row has at most \d+ bytes/,
    );
  },
);

it('serves 200 text fields, or says why not', async () => {
  const fields = many(200, { type: 'text' });
  if (DIALECT === 'mysql') {
    expect(await refusal('survey', fields)).toMatch(
      /On MySQL a row has at most 8126 bytes, and 200 fields can need/,
    );
    return;
  }
  await api.save('object', { name: 'survey', fields });
  const record = many(200, () => randomBytes(1000).toString('hex'));
  expect(await api.create('survey', record)).toMatchObject(record);
});

it('counts retired fields, until they are purged', async () => {
  const [count, rounds] =
    DIALECT === 'mysql' ? [60, 2] : DIALECT === 'postgres' ? [110, 2] : [400, 4];
  const fields = (round) => many(count, { type: 'text' }, `r${round}_`);
  for (let round = 0; round < rounds; round++) {
    await api.save('object', { name: 'worn', fields: fields(round) });
  }
  expect(await refusal('worn', fields(rounds))).toMatch(/Retired fields count too: purge them/);
  const { items } = await api.get('/meta/_retired');
  await api.ok('POST', '/meta/_retired/purge', { ids: items.slice(0, 10).map(({ id }) => id) });
  await api.save('object', { name: 'worn', fields: fields(rounds) });
});

it.runIf(DIALECT === 'postgres')('counts the columns that PostgreSQL has dropped', async () => {
  await api.save('object', { name: 'spent', fields: {} });
  const names = Object.keys(many(1592, null));
  app.sql(`alter table spent ${names.map((name) => `add ${name} int`).join()}`);
  app.sql(`alter table spent ${names.map((name) => `drop ${name}`).join()}`);
  expect(await refusal('spent', many(2, { type: 'text' }))).toMatch(
    /at most 1600 columns, and this needs 1601, with 1592 purged/,
  );
  await api.save('object', { name: 'spent', fields: many(1, { type: 'text' }) });
});

it.runIf(DIALECT === 'mysql')('counts indexes', async () => {
  const unique = { type: 'number', unique: true };
  await api.save('object', { name: 'keyed', fields: many(61, unique) });
  expect(await refusal('keyed', many(62, unique))).toMatch(
    /^too_many_indexes: .* at most 63 indexes, and this needs 64/,
  );
});

it('binds as many values as a filter can hold', async () => {
  await api.save('object', {
    name: 'sought',
    fields: { code: { type: 'text' }, tags: { type: 'tags' } },
  });
  const codes = Array.from({ length: 10_000 }, (_, at) => String(at).padStart(50, 'x'));
  await api.create('sought', { code: codes[9999], tags: [codes[9999]] });
  for (const field of ['code', 'tags']) {
    expect(await api.values('sought', 'code', { where: { [field]: { $in: codes } } })).toEqual([
      codes[9999],
    ]);
  }
});

it.runIf(DIALECT === 'mysql')('names max_allowed_packet when a write is past it', async () => {
  const [{ bytes }] = app.sql('select @@max_allowed_packet as bytes');
  await api.save('object', { name: 'heavy', fields: { body: { type: 'text' } } });
  const { status, body } = await api.send('POST', '/data/heavy', { body: "'".repeat(bytes / 2) });
  expect([status, body.error.message]).toEqual([
    413,
    expect.stringContaining(`max_allowed_packet, which is ${bytes} bytes`),
  ]);
  await api.create('heavy', { body: 'x'.repeat(bytes / 2) });
});
