import { expect, it, vi } from 'vitest';
import { boot, bootShared } from '../support/app.js';
import { preview, recordsOf, refusal } from '../support/files.js';

const text = { type: 'text' };
const app = await bootShared();
const api = app.operator;
let objects = 0;

/** A new object, and the client for its records. */
async function define(fields, more = {}) {
  const name = `thing${++objects}`;
  await api.save('object', { name, fields, ...more });
  return { name, records: recordsOf(app, api, name), all: (field) => api.values(name, field) };
}

it('takes a file as the body, or inside JSON', async () => {
  const { name, all } = await define({ name: text });
  const post = (body, type = 'application/json', query = '') =>
    api.ok('POST', `/data/${name}/import${query}`, body, { 'content-type': type });
  expect(await post('name\na', 'text/csv')).toEqual({
    total: 1,
    ok: 1,
    errors: 0,
    created: 1,
    updated: 0,
    columns: [{ column: 'name', field: 'name' }],
    warnings: [],
    results: [{ row: 1, line: 2, ok: true, action: 'created', values: { name: 'a' } }],
    truncated: false,
  });
  await post({ format: 'csv', csv: 'name\nb' });
  await post({ format: 'json', rows: [{ name: 'c' }] });
  await post([{ name: 'd' }]);
  await post('name\ne', 'application/x-www-form-urlencoded');
  await post({ rows: [{ name: 'dry' }], dryRun: true });
  await post({ rows: [{ name: 'dry' }], dryRun: false }, undefined, '?dryRun=true');
  for (const body of [{}, { csv: 'name\nx', rows: [] }, { csv: 'name\nx', dryrun: true }]) {
    expect(await api.verdict('POST', `/data/${name}/import`, body)).toBe('400 INVALID_REQUEST');
  }
  expect(await all('name')).toEqual(['a', 'b', 'c', 'd', 'e']);
});

it('stores no row if one is bad, unless told to skip it, and a dry run says the same', async () => {
  const { records, all } = await define({
    no: { type: 'autonumber' },
    code: { ...text, unique: true, required: true },
    size: { type: 'number', label: 'How big', max: 10 },
  });
  const file = 'code,How big\na,1\n\nb,many\nc,11\na,2\n,3\nd,4';
  for (const skipErrors of [false, true]) {
    const dry = await records.import(file, { skipErrors, dryRun: true });
    expect(await all('code')).toEqual([]);
    expect(await records.import(file, { skipErrors })).toEqual(dry);
    expect(dry).toMatchObject({ total: 6, ok: 2, errors: 4, created: skipErrors ? 2 : 0 });
    expect(dry.results.filter(({ ok }) => !ok)).toMatchObject([
      { row: 2, line: 4, field: 'size', column: 'How big', code: 'invalid_type' },
      { row: 3, line: 5, field: 'size', code: 'max_value' },
      { row: 4, line: 6, field: 'code', code: 'unique' },
      { row: 5, line: 7, field: 'code', code: 'required' },
    ]);
  }
  expect([await all('code'), await all('no')]).toEqual([
    ['a', 'd'],
    ['0001', '0002'],
  ]);
});

it('matches by id or by fields, also rows of the same file', async () => {
  const { records, all } = await define({
    code: text,
    day: { type: 'date' },
    size: { type: 'number', defaultValue: 7 },
  });
  await records.import('id,code,day,size\nx,a,2025-03-20,\ny,a,2025-03-21,1');
  expect(await all('size')).toEqual([7, 1]);
  expect(await records.import('id,size\nx,2\ny,')).toMatchObject({ created: 0, updated: 2 });
  expect([await all('code'), await all('size')]).toEqual([
    ['a', 'a'],
    [2, null],
  ]);
  const file = 'code,day,size\na,21.03.2025,3\nb,,4\nb,,5';
  expect(await records.import(file, { matchFields: ['code', 'day'] })).toMatchObject({
    created: 1,
    updated: 2,
  });
  expect((await all('size')).toSorted()).toEqual([2, 3, 5]);
  expect(
    await preview(records, 'code\na\nz', { matchFields: ['code'], writeMode: 'update' }),
  ).toEqual([
    'Several records have this "code". Match by more fields.',
    'No record has this "code".',
  ]);
  expect((await records.import('id\nx', { writeMode: 'insert' })).errors).toBe(1);
  expect(await refusal(records.import('size\n1', { matchFields: ['code'] }))).toMatchObject({
    option: 'matchFields',
  });
});

it('finds a lookup by id, name, unique code or email, and does not choose between two', async () => {
  const firms = await define({ name: text, code: { ...text, unique: true } });
  await firms.records.import('id,name,code\nf1,Acme,A-1\nf2,Twin,T-1\nf3,Twin,T-2');
  const people = await define(
    { first: text, last: text, full: { type: 'formula', expression: 'first + " " + last' } },
    { nameField: 'full' },
  );
  await people.records.import('id,first,last\np1,Ann,Lee');
  const { records, all } = await define({
    firm: { type: 'lookup', reference: firms.name },
    person: { type: 'lookup', reference: people.name },
    who: { type: 'user' },
  });
  const { user } = await api.get('/auth/get-session');
  const file = `firm,person,who\nf2,p1,\nAcme,Ann Lee,${user.email}\nACME,ann lee,\nT-2,,\nTwin,,\nNobody,,`;
  const { results } = await records.import(file, { skipErrors: true });
  expect(results.slice(4)).toMatchObject([
    { field: 'firm', code: 'ambiguous_reference' },
    { field: 'firm', code: 'reference_not_found' },
  ]);
  expect([await all('firm'), await all('person'), await all('who')]).toEqual([
    ['f2', 'f1', 'f1', 'f3'],
    ['p1', 'p1', 'p1', null],
    [null, user.id, null, null],
  ]);
});

it('takes a tree in any order', async () => {
  const { name, records } = await define({ name: text, parent: { type: 'tree' } });
  const file = 'name,parent\nleaf,branch\nbranch,ROOT\nroot,\nlost,nowhere';
  expect(await records.import(file, { skipErrors: true })).toMatchObject({ created: 3, errors: 1 });
  const stored = await api.query(name, { expand: ['parent'] });
  expect(Object.fromEntries(stored.map((each) => [each.name, each.parent?.name]))).toEqual({
    root: undefined,
    branch: 'root',
    leaf: 'branch',
  });
});

it('runs hooks and flows as any write does, and starts no flow in a dry run', async () => {
  const rule = {
    name: 'life',
    type: 'state_machine',
    field: 'state',
    initialStates: ['new'],
    transitions: {},
  };
  const { name, records, all } = await define({ name: text, state: text }, { validations: [rule] });
  const log = await define({ name: text });
  const source =
    'if (ctx.input.name === "no") throw new Error("Not that."); ctx.input.name += "!";';
  await api.save('hook', {
    name: 'shout',
    object: name,
    events: ['beforeInsert'],
    body: { language: 'js', source },
  });
  await api.save('flow', {
    name: 'note',
    type: 'record_change',
    nodes: [
      {
        id: 'start',
        type: 'start',
        config: { objectName: name, triggerType: 'record-after-create' },
      },
      {
        id: 'log',
        type: 'create_record',
        config: { objectName: log.name, fields: { name: '{record.name}' } },
      },
    ],
    edges: [{ source: 'start', target: 'log' }],
  });
  const runs = async () => (await api.get('/automation/note/runs')).runs;
  const file = 'name,state\na,new\nno,new\nb,done';

  expect((await records.import(file, { dryRun: true, skipErrors: true })).results).toMatchObject([
    { ok: true },
    { error: expect.stringContaining('Not that.') },
    { error: expect.stringContaining('cannot start as "done"') },
  ]);
  await records.import(file);
  expect(await runs()).toEqual([]);

  await records.import(file, { skipErrors: true, treatAsHistorical: true });
  expect([await all('name'), (await runs()).length]).toEqual([['a!', 'b!'], 2]);
  await vi.waitFor(
    async () => expect((await log.all('name')).toSorted()).toEqual(['a!', 'b!']),
    20_000,
  );
});

it('counts every row of a long file, and lists its first good and bad ones', async () => {
  const { records } = await define({ code: text, size: { type: 'number' } });
  const rows = Array.from({ length: 1100 }, (_, at) => `c${at % 1050},${at}`);
  const file = ['code,size', ...rows, 'last,bad'].join('\n');
  const result = await records.import(file, { matchFields: ['code'], skipErrors: true });
  expect(result).toMatchObject({ total: 1101, created: 1050, updated: 50, truncated: true });
  expect([result.results.length, result.results.at(-1).line]).toEqual([1001, 1102]);
});

it('stores a long row whole, and does not send it back', async () => {
  const { records, all } = await define({ name: text });
  const long = 'é😀\n'.repeat(30_000);
  const { results } = await records.import(`name\n"${long}"\nshort`);
  expect(results.map(({ values }) => values)).toEqual([undefined, { name: 'short' }]);
  expect(await all('name')).toEqual([long, 'short']);
});

it('reports progress, and stores nothing once its client hangs up', async () => {
  const { records, all } = await define({ name: text });
  const controller = new AbortController();
  const importing = records.import(`name\n${'a\n'.repeat(50_000)}`, {
    signal: controller.signal,
    onProgress: ({ phase, done, total }) => {
      if (phase === 'writing' && done > 0 && total === 50_000) controller.abort();
    },
  });
  await expect(importing).rejects.toMatchObject({ name: 'AbortError' });
  await records.create({ name: 'afterwards' });
  expect(await all('name')).toEqual(['afterwards']);
});

it('says so when the connection breaks, and stores nothing', async () => {
  const { records, all } = await define({ name: text });
  const onProgress = () => app.runtime.server.server.closeAllConnections();
  expect(
    await refusal(records.import(`name\n${'a\n'.repeat(50_000)}`, { onProgress })),
  ).toMatchObject({
    status: 503,
    message: expect.stringContaining('The connection broke'),
  });
  await records.create({ name: 'afterwards' });
  expect(await all('name')).toEqual(['afterwards']);
});

it('refuses a file past 200 MB, and a row past 10 MB', async () => {
  const { records } = await define({ name: text });
  const megabyte = Buffer.alloc(1024 * 1024, 'a');
  const chunks = Array(201).fill(megabyte);
  expect(await refusal(records.import(ReadableStream.from(chunks)))).toEqual({
    status: 413,
    code: 'PAYLOAD_TOO_LARGE',
    message: 'A file to import is at most 200 MB. Split it.',
  });
  const unclosed = new Blob(['[{"name":"', ...chunks.slice(0, 11)]);
  expect((await refusal(records.import(unclosed))).message).toContain('Row 1 is longer than 10 MB');
});

it('checks and numbers rows that are stored together as it does single ones', async () => {
  const app = await boot();
  await app.operator.createPackage({
    id: 'com.test.together',
    objects: [
      {
        name: 'part',
        fields: {
          code: { type: 'text', unique: true },
          size: { type: 'number', max: 100 },
          serial: { type: 'autonumber' },
          keeper: { type: 'user' },
        },
      },
    ],
    permissions: [
      {
        name: 'stocker',
        objects: { part: { allowRead: true, allowCreate: true } },
        rowLevelSecurity: [{ object: 'part', operation: 'insert', check: 'size != 13' }],
      },
    ],
  });
  const member = await app.member({ sets: ['stocker'] });
  // Each fault is the only one among the rows that are tried with it.
  const faults = { 100: 'c1,1', 700: 'c700,13', 1300: 'c1300,101', 1900: 'c1900,1,nobody' };
  const lines = Array.from(
    { length: 2500 },
    (_, at) => faults[at + 1] ?? `c${at + 1},1,${member.id}`,
  );
  const csv = ['code,size,keeper', ...lines].join('\n');
  // A file that is to land whole meets its bad row late, and still names it.
  const late = [...lines.slice(1900), 'c1901,1'];
  const whole = await member.ok('POST', '/data/part/import', {
    format: 'csv',
    csv: ['code,size,keeper', ...late].join('\n'),
  });
  expect(whole.results.filter(({ ok }) => !ok)).toMatchObject([{ row: 601, code: 'unique' }]);
  expect(app.sql('select code from part')).toEqual([]);

  const result = await member.ok('POST', '/data/part/import', {
    format: 'csv',
    csv,
    skipErrors: true,
  });

  expect(result.results.filter(({ ok }) => !ok).map(({ row, code }) => [row, code])).toEqual([
    [100, 'unique'],
    [700, 'PERMISSION_DENIED'],
    [1300, 'max_value'],
    [1900, 'reference_not_found'],
  ]);
  const stored = app.sql('select code, serial from part order by serial');
  expect(stored.map(({ code }) => code)).toEqual(
    lines.filter((_, at) => !faults[at + 1]).map((line) => line.split(',')[0]),
  );
  expect(stored.at(-1).serial).toBe('2496');
  expect((await member.create('part', { size: 1 })).serial).toBe('2497');
});
