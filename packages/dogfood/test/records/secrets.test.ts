import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { SECRET_MASK as MASK } from '@objectsmith/spec';
import { pino } from 'pino';
import { expect, it, onTestFinished, vi } from 'vitest';
import { bootShared } from '../support/app.js';
import { exportFrom } from '../support/archives.js';
import { endedRuns, eventually, flow, LOG, log, otherSystem, TASK } from '../support/flows.js';
import { change, listen } from '../support/history.js';
import { endedDeliveries } from '../support/webhooks.js';

const PACKAGE = 'com.test.vault';
const text = { type: 'text' };
const FIELDS = {
  name: { ...text, unique: true },
  token: { type: 'secret', minLength: 6 },
  pin: { type: 'password' },
  is_set: { type: 'formula', expression: 'token != null' },
  peer: { type: 'lookup', reference: 'link' },
};
const link = (fields = {}, more = {}) => ({
  name: 'link',
  fields: Object.fromEntries(Object.entries({ ...FIELDS, ...fields }).filter(([, field]) => field)),
  ...more,
});

let revealed;
const hooks = [
  {
    object: 'task',
    events: ['beforeInsert'],
    async handler({ input, records }) {
      const [object, id, field] = input.title.split(' ');
      revealed = await records.readSecret({ object, id }, field);
    },
  },
  {
    object: 'link',
    events: ['beforeInsert'],
    handler({ input }) {
      if (input.name === 'Made') input.token = 'hush-made';
    },
  },
];
const lines = [];
const env = { OS_SECRET: 'the right secret of this test' };
const logger = pino({ level: 'debug' }, { write: (line) => lines.push(line) });
const app = await bootShared({ config: { hooks }, env, logger });
const api = app.operator;
const tell = (name, events, more) => ({
  name,
  object: 'link',
  events,
  body: {
    language: 'js',
    capabilities: ['api.write', 'log'],
    source: `const seen = JSON.stringify([ctx.input, ctx.previous, ctx.result]);
      ctx.log.info(seen); await ctx.api.object('log').insert({ line: '${name} ' + seen });`,
  },
  ...more,
});
await api.createPackage({ id: PACKAGE, objects: [link(), TASK, LOG] });

/** What the app's own code reads. */
async function reveal(id, field = 'token', object = 'link') {
  await api.create('task', { title: `${object} ${id} ${field}` });
  return revealed;
}
const problems = async (object) =>
  (await api.plan('PUT', `/meta/object/${object.name}`, object)).problems.map(({ code }) => code);
const revertLast = async () => api.revert(PACKAGE, (await api.commits(PACKAGE))[0].id);
const raw = async (path) =>
  (
    await fetch(`${app.url}/api/v1${path}`, { headers: { authorization: `Bearer ${api.token}` } })
  ).text();

/** All the text in the organization's archive. */
async function archived() {
  const { file } = await exportFrom(app, app.runtime.environment.tenancy.defaultOrganizationId, {
    env,
  });
  return String(gunzipSync(readFileSync(file)));
}

/** Gathers the text of every answer from now on, but for streams. */
function overhear() {
  const [answers, send] = [[], fetch];
  const spy = vi.spyOn(globalThis, 'fetch').mockImplementation(async (...request) => {
    const response = await send(...request);
    if (!String(request[0]).includes('/realtime')) answers.push(await response.clone().text());
    return response;
  });
  onTestFinished(() => spy.mockRestore());
  return answers;
}

/** Every plain value in these tests starts with "hush", and a stored one with its version and nonce. */
const [PLAIN, SEALED] = [/hush/, /v1\.[\w-]{16}\./];

it('has a secret in no table, answer, stream, archive or log, and brings it back all the same', async () => {
  await api.save('hook', tell('before', ['beforeInsert', 'beforeUpdate']));
  await api.save('hook', tell('later', ['afterUpdate'], { async: true }));
  const onUpdate = { objectName: 'link', triggerType: 'record-after-update' };
  const told = flow('told', onUpdate, [log('flow {record.token} {previous.token}')]);
  const { warnings } = await api.plan('PUT', '/meta/flow/told', told);
  expect(warnings.map(({ code }) => code)).toContain('masked_value');
  await api.save('flow', told);
  const answers = overhear();
  const stream = await listen(app.url, api, { object: 'link' });

  const given = { name: 'A', token: 'hush-first', pin: 'hush-pin' };
  const { record } = await api.ok('POST', '/data/link', given, { 'idempotency-key': 'once' });
  const { id } = record;
  expect(record).toMatchObject({ token: MASK, pin: MASK, is_set: true });
  await api.update('link', id, { ...record, name: 'B' });
  expect([await reveal(id), await reveal(id, 'pin')]).toEqual(['hush-first', 'hush-pin']);
  const other = await api.create('link', { name: 'Made', pin: MASK, peer: id });
  expect([await reveal(other.id), other.pin]).toEqual(['hush-made', null]);
  await api.query('link', { fields: ['token', 'peer.token'], expand: ['peer'] });

  const edit = await change(api, 'PATCH', `/data/link/${id}`, { token: 'hush-second' });
  const { entries } = await api.get(`/data/link/${id}/history`);
  expect(entries[0].changes).toEqual([{ field: 'token', from: MASK, to: MASK }]);
  await api.ok('POST', `/changes/${edit}/undo`);
  expect(await reveal(id)).toBe('hush-first');
  await api.ok('DELETE', `/data/link/${id}`);
  expect((await api.get('/trash/link')).records).toMatchObject([{ token: MASK }]);
  await api.ok('POST', `/trash/link/${id}/restore`);
  expect(await reveal(id)).toBe('hush-first');

  for (const data of [{ token: 'hush' }, { token: ['hush-list'] }, { ...given, name: 'B' }]) {
    expect((await api.send('POST', '/data/link', data)).status).toBeGreaterThanOrEqual(400);
  }
  const csv = await raw('/data/link/export?format=csv');
  expect([csv, await raw('/data/link/export?format=json')]).toEqual(
    Array(2).fill(expect.stringContaining(MASK)),
  );
  expect((await api.ok('POST', '/data/link/import', { csv })).warnings.join()).not.toMatch(MASK);
  const copied = await api.ok('POST', '/data/link/import', { csv: `name,pin\nCopy,${MASK}` });
  expect(copied.warnings).toEqual([expect.stringContaining('new records get none')]);
  for (const token of [`Bearer ${MASK}`, MASK.slice(1)]) {
    expect(await api.verdict('PATCH', `/data/link/${id}`, { token })).toBe('400 VALIDATION_FAILED');
  }
  expect(await reveal(id)).toBe('hush-first');
  const report = await api.ok('POST', '/data/link/import', {
    csv: 'name,token\nB,hush-imported\nC,hush\nD,d,hush-slipped',
    matchFields: ['name'],
    writeMode: 'upsert',
    skipErrors: true,
    details: true,
  });
  expect(report).toMatchObject({
    updated: 1,
    errors: 2,
    effects: [{ field: 'token', overwritten: 1 }],
  });
  expect(await reveal(id)).toBe('hush-imported');

  await endedRuns(api, 'told', 3);
  await eventually(async () => {
    const logged = await api.values('log', 'line');
    for (const start of ['before', 'later', 'flow']) {
      expect(logged.find((line) => line.startsWith(start) && line.includes(MASK))).toBeDefined();
    }
  });
  await stream.until(7);
  const archive = await archived();
  expect(archive).toContain('"name":"Made"');
  const said = JSON.stringify([answers, stream.events, lines, archive]);
  expect(said).not.toMatch(PLAIN);
  expect(said).not.toMatch(SEALED);
  expect(JSON.stringify(app.stored().rows)).not.toMatch(PLAIN);
  expect(JSON.stringify(app.stored().rows.link)).toMatch(SEALED);
  for (const path of ['hook/before', 'hook/later', 'flow/told']) {
    await api.ok('DELETE', `/meta/${path}`);
  }
});

it('lets no query, rule or change of type find a secret out', async () => {
  await api.create('link', { name: 'Guessed', token: 'hush-guess' });
  const ask = (query) => api.verdict('POST', '/data/link/query', query);
  const tests = [
    'hush-guess',
    MASK,
    { $gt: 'a' },
    { $startsWith: 'v' },
    { $contains: '.' },
    { $in: ['a'] },
  ];
  for (const test of tests) {
    for (const field of ['token', 'peer.token']) {
      expect(await ask({ where: { [field]: test } })).toBe('400 INVALID_FILTER');
    }
  }
  expect(await ask({ orderBy: [{ field: 'token' }] })).toBe('400 INVALID_SORT');
  expect(await ask({ groupBy: ['token'] })).toBe('400 INVALID_FIELD');
  expect(await ask({ aggregations: [{ function: 'max', field: 'token', alias: 'a' }] })).toBe(
    '400 INVALID_FIELD',
  );
  for (const search of ['hush', 'v1']) expect(await api.query('link', { search })).toEqual([]);
  expect(await api.values('link', 'name', { where: { token: { $null: false } } })).toContain(
    'Guessed',
  );

  const refused = [
    link({ peek: { type: 'formula', expression: 'token.startsWith("h")' } }),
    link({ peek: { ...text, expression: 'token' } }),
    link({ peek: { type: 'formula', expression: 'peer.token == "hush-guess"' } }),
    link({ peek: { ...text, backfill: 'token' } }),
    link({
      peek: {
        type: 'summary',
        summaryOperations: { object: 'link', function: 'max', field: 'token' },
      },
    }),
    link({}, { nameField: 'token' }),
    link({}, { indexes: [{ fields: ['name', 'token'], unique: true }] }),
    link({}, { validations: [{ type: 'format', field: 'token', regex: '^h' }] }),
    link({ token: text }),
    link({ token: { type: 'json' } }),
    ...[{ unique: true }, { searchable: true }, { defaultValue: 'abcdef' }, { multiple: true }].map(
      (keys) => link({ token: { type: 'secret', ...keys } }),
    ),
  ];
  for (const object of refused) {
    expect(
      await api.verdict('PUT', '/meta/object/link?force=true', object),
      JSON.stringify(object),
    ).toBe('422 INVALID_METADATA');
  }
  expect(await problems(link({ token: text }))).toEqual(['cannot_convert']);
});

it('keeps a secret through a rename, a reverted removal and a wrong OS_SECRET', async () => {
  const { id } = await api.create('link', { name: 'Kept', pin: 'hush-kept' });
  await api.save('object', link({ pin: undefined, code: { type: 'secret', renamedFrom: 'pin' } }));
  await api.save('object', link({ pin: undefined }), 'force=true');
  await revertLast();
  expect(await reveal(id, 'code')).toBe('hush-kept');

  await app.restart({ env: { OS_SECRET: 'another secret altogether' } });
  expect(lines.at(-1)).toMatch('stored under another OS_SECRET');
  const mismatch = '500 SECRET_KEY_MISMATCH';
  expect(await api.verdict('POST', '/data/task', { title: `link ${id} code` })).toBe(mismatch);
  expect(await api.verdict('PATCH', `/data/link/${id}`, { code: 'hush-lost' })).toBe(mismatch);
  expect(await api.update('link', id, { name: 'Still kept', code: MASK })).toMatchObject({
    code: MASK,
  });
  await app.restart();
  expect(await reveal(id, 'code')).toBe('hush-kept');
});

it('hides what a text held once it is a secret, until an undo, and destroys it with a purge', async () => {
  const site = (type) => ({ name: 'site', fields: { key: { type } } });
  const system = await otherSystem();
  await app.restart({ env: { ...env, OS_HTTP_ALLOW: system.host } });
  await api.save('object', site('text'), `package=${PACKAGE}`);
  const webhook = { name: 'sites', object: 'site', triggers: ['update'], url: system.url };
  await api.save('webhook', webhook);
  const [kept, edited, gone] = await api.createMany(
    'site',
    ['1', '2', '3'].map((at) => ({ key: `hush-${at}` })),
  );
  const edit = await change(api, 'PATCH', `/data/site/${kept.id}`, { key: 'hush-4' });
  await api.ok('DELETE', `/data/site/${gone.id}`);
  const keyOf = ({ id }) => reveal(id, 'key', 'site');

  const [delivery] = await endedDeliveries(api, 'sites', 1);
  expect(system.requests.pop().body).toMatch(PLAIN);

  const answers = overhear();
  const { warnings } = await api.plan('PUT', '/meta/object/site', site('secret'));
  expect(warnings).toMatchObject([{ code: 'plain_values_remain' }]);
  await api.save('object', site('secret'));
  expect((await api.get(`/data/site/${kept.id}/history`)).entries).toHaveLength(2);
  expect((await api.get('/trash/site')).records).toMatchObject([{ key: MASK }]);
  expect(await keyOf(kept)).toBe('hush-4');
  await api.ok('POST', `/changes/${edit}/undo`);
  await api.ok('POST', `/trash/site/${gone.id}/restore`);
  expect([await keyOf(kept), await keyOf(gone)]).toEqual(['hush-1', 'hush-3']);
  const [{ id: commit }] = await api.commits(PACKAGE);
  const undo = await api.plan('POST', `/packages/${PACKAGE}/commits/${commit}/revert`);
  expect(undo.warnings).toMatchObject([{ code: 'secret_left_out', sampleIds: [kept.id] }]);
  await api.ok('POST', '/webhooks/sites/deliveries/resend', { ids: [delivery.id] });
  await eventually(() => expect(system.requests).toHaveLength(2));
  await api.get('/webhooks/sites/deliveries');
  answers.push(await archived(), system.requests);
  expect(JSON.stringify(answers)).not.toMatch(PLAIN);
  expect(JSON.stringify(answers)).not.toMatch(SEALED);

  // What was written as a secret is never shown, and is back with the next undo.
  await api.update('site', edited.id, { key: 'hush-5' });
  await revertLast();
  expect(await api.values('site', 'key', { orderBy: [{ field: 'id' }] })).toEqual([
    null,
    null,
    'hush-3',
  ]);
  expect(await raw(`/data/site/${edited.id}/history`)).not.toMatch(/hush-5|v1\./);
  await revertLast();
  expect([await keyOf(kept), await keyOf(edited), await keyOf(gone)]).toEqual([
    'hush-1',
    'hush-5',
    'hush-3',
  ]);

  expect(JSON.stringify(app.stored().rows)).toMatch(PLAIN);
  const { items } = await api.get('/meta/_retired');
  await api.ok('POST', '/meta/_retired/purge', {
    ids: items.filter(({ object }) => object === 'site').map(({ id }) => id),
  });
  expect(JSON.stringify(app.stored().rows)).not.toMatch(PLAIN);
  expect(await keyOf(edited)).toBe('hush-5');
});

it('lets a seed fill an empty secret, and never replace one', async () => {
  const seed = (token) => ({ name: 'links', object: 'link', records: [{ name: 'Seeded', token }] });
  await api.save('seed', seed('sample-1'), `package=${PACKAGE}`);
  const [{ id }] = await api.query('link', { where: { name: 'Seeded' } });
  await revertLast();
  await revertLast();
  expect(await reveal(id)).toBe('sample-1');
  await api.update('link', id, { token: 'hush-mine' });
  await api.save('seed', seed('sample-2'));
  expect(await reveal(id)).toBe('hush-mine');
});
