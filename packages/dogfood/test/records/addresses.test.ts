import { indexName, snakeCase } from '@objectsmith/driver-sql';
import { expect, it } from 'vitest';
import { boot, bootShared, PASSWORD } from '../support/app.js';
import { recordsOf } from '../support/files.js';
import { endedRuns, flow, LOG, log, output, TASK, trigger } from '../support/flows.js';
import { LAYOUT } from '../support/layout.js';
import { databaseOf, DIALECT } from '../support/scratch-database.js';

const app = await bootShared();
const api = app.operator;
const email = { type: 'email' };
const contact = {
  name: 'contact',
  sharingModel: 'public_read_write',
  fields: {
    name: { type: 'text' },
    email: { ...email, unique: true },
    spare: email,
    copies: { ...email, multiple: true },
    is_boss: { type: 'formula', expression: 'email in ["BOSS@maple.example"]' },
  },
};
const start = {
  objectName: 'contact',
  triggerType: 'record-after-create',
  condition: 'email == "boss@MAPLE.example"',
};
await api.createPackage({
  id: 'com.test.addresses',
  objects: [contact, TASK, LOG],
  flows: [flow('greet', start, [log('{record.email}')], { runAs: 'system' })],
  permissions: [
    {
      name: 'own',
      objects: { contact: { allowRead: true } },
      rowLevelSecurity: [
        {
          object: 'contact',
          using: 'email == current_user.email || email.endsWith("@Open.example")',
        },
      ],
    },
  ],
});
const found = async (where, who = api) =>
  (await who.query('contact', { where })).map((each) => each.email);

it('keeps an address as it was typed, and finds it in any case', async () => {
  await api.create('contact', {
    email: ' Mei@Maple.example\u200B ',
    copies: ['Ops@Maple.example'],
  });
  for (const where of [
    { email: 'mei@maple.example' },
    { email: { $in: [' MEI@maple.example', 'other@maple.example'] } },
    { email: { $startsWith: 'mEi@' } },
    { copies: 'ops@MAPLE.example' },
  ]) {
    expect(await found(where)).toEqual(['Mei@Maple.example']);
  }
  expect(await found({ email: { $ne: 'MEI@maple.example' } })).toEqual([]);
  const long = `Élodie.${'X'.repeat(60)}@maple.example`;
  await api.create('contact', { email: long });
  expect(await found({ email: long.replaceAll('X', 'x') })).toEqual([long]);
});

it('refuses an address that differs only in case, and names the field', async () => {
  await api.create('contact', { email: 'ines@maple.example' });
  await expect(api.create('contact', { email: 'Ines@maple.example' })).rejects.toThrow(
    /has the same \\?"email\\?"\./,
  );
});

it('compares so in formulas, flows and row rules', async () => {
  const member = await app.member({ sets: ['own'] });
  const visible = [member.email.toUpperCase(), 'a@OPEN.example'];
  for (const address of visible) await api.create('contact', { email: address });
  expect(await api.create('contact', { email: 'Boss@maple.example' })).toMatchObject({
    is_boss: true,
  });
  expect(await found({}, member)).toEqual(visible);
  await endedRuns(api, 'greet');
  expect(await api.values('log', 'line')).toEqual(['Boss@maple.example']);
});

it('matches the rows of an import so', async () => {
  await api.create('contact', { email: 'Kim@maple.example' });
  const file = 'email,name\nkim@MAPLE.example,Kim\nLee@maple.example,L\nlee@maple.example,Lee';
  expect(
    await recordsOf(app, api, 'contact').import(file, { matchFields: ['email'] }),
  ).toMatchObject({ created: 1, updated: 2 });
  expect(await found({ name: 'Kim' })).toEqual(['Kim@maple.example']);
});

it('compares so through a list, a fallback, a variable and the key of a seed', async () => {
  const formula = (expression) => ({ type: 'formula', expression });
  const fields = {
    email,
    copies: { ...email, multiple: true },
    boss: { type: 'lookup', reference: 'lead' },
    listed: formula('copies.exists(each, each == "ops@x.example")'),
    fallback: formula('coalesce(email, "") == "kim@x.example"'),
    has_capitals: formula('email != email.lowerAscii()'),
  };
  const records = [
    { email: 'Kim@x.example', copies: ['Ops@x.example'] },
    { email: 'b@x.example', boss: 'kim@x.example' },
  ];
  const get = { objectName: 'lead', filter: { email: 'kim@x.example' }, outputVariable: 'lead' };
  const test = { assignments: { same: '{lead.email == "KIM@x.example"}' } };
  await api.createPackage({
    id: 'com.test.leads',
    objects: [{ name: 'lead', fields }],
    data: [{ object: 'lead', externalId: 'email', records }],
    flows: [
      flow(
        'find',
        {},
        [
          ['get_record', get],
          ['assignment', test],
        ],
        output('same'),
      ),
    ],
  });
  const [other, kim] = await api.query('lead', { orderBy: [{ field: 'email', order: 'desc' }] });
  expect(kim).toMatchObject({ id: other.boss, listed: true, fallback: true, has_capitals: true });
  expect((await trigger(api, 'find')).body.data.output).toEqual({ same: true });
});

it('does not make a field unique whose values differ only in case', async () => {
  await api.createMany('contact', [{ spare: 'a@b.example' }, { spare: 'A@b.example' }]);
  const fields = { ...contact.fields, spare: { ...email, unique: true } };
  const { problems } = await api.plan('PUT', '/meta/object/contact', { ...contact, fields });
  expect(problems).toMatchObject([{ code: 'duplicate_values', rows: 2 }]);
});

it.each(['r&d@x.example', 'a@xn--e1afmkfd.xn--p1ai'])(
  'takes %s for an account',
  async (address) => {
    await api.ok('POST', '/auth/admin/create-user', { email: ` ${address} `, password: PASSWORD });
    const member = await app.signIn(` ${address.toUpperCase()}`);
    expect((await member.get('/auth/get-session')).user.email).toBe(address);
  },
);

it('opens a database of format 4 whole, also where its addresses differ only in case', async () => {
  const old = await boot();
  const objects = ['clean', 'twins'].map((name) => ({
    name,
    fields: { email: { ...email, unique: true } },
  }));
  const indexes = () =>
    new Set(
      old
        .schema()
        .indexes.filter(({ name }) => name.startsWith('sys_unique'))
        .map(({ name }) => name),
    );
  await old.operator.createPackage({ id: 'com.test.old', objects });
  const current = indexes();
  const raw = databaseOf(old.folder);
  await old.runtime.close();
  for (const { name: table } of objects) {
    const name = indexName({
      table,
      unique: true,
      columns: [{ name: 'organization_id' }, { name: 'email', isFolded: true }],
    });
    raw.sql(
      DIALECT === 'mysql'
        ? `alter table ${table} drop index ${name}, drop column ${name}`
        : `drop index ${name}`,
    );
  }
  for (const { name } of LAYOUT.tables.filter(({ since }) => since > 4)) {
    raw.sql(`drop table ${name}`);
  }
  // What format 10 adds to the table of runs.
  for (const names of [['status', 'flow', 'organization_id'], ['record_id']]) {
    const columns = names.map((name) => ({ name }));
    const index = indexName({ table: 'sys_flow_run', unique: false, columns });
    raw.sql(`drop index ${index}${DIALECT === 'mysql' ? ' on sys_flow_run' : ''}`);
  }
  for (const { format, former, adds = {} } of LAYOUT.migrations) {
    for (const key of format > 4 && former.since <= 4 ? Object.keys(adds) : []) {
      raw.sql(`alter table ${former.name} drop column ${snakeCase(key)}`);
    }
  }
  raw.sql('delete from sys_migration where version > 4');
  const [{ id: home }] = raw.sql('select id from sys_organization');
  for (const [table, id, address] of [
    ['clean', 'a', 'Mei@x.example'],
    ['twins', 'a', 'Mei@x.example'],
    ['twins', 'b', 'mei@x.example'],
  ]) {
    const at = '2026-01-01T00:00:00.000Z';
    raw.sql(
      `insert into ${table} (id, email, organization_id, created_at, updated_at) values (?, ?, ?, ?, ?)`,
      id,
      address,
      home,
      at,
      at,
    );
  }

  await old.restart();
  const { operator } = old;
  expect(indexes()).toEqual(current);
  expect(await operator.verdict('POST', '/data/clean', { email: 'mei@x.example' })).toBe(
    '409 UNIQUE_VIOLATION',
  );
  expect(await operator.query('twins', { where: { email: 'MEI@x.example' } })).toHaveLength(2);
  await operator.save('object', { name: 'twins', fields: { email } });
  expect(indexes().size).toBe(current.size - 2);
});
