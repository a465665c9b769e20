import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@objectsmith/client';
import { describe, expect, it } from 'vitest';
import { boot, OPERATOR, scratchFolder } from '../support/app.js';
import { BIN, CLEAN_ENV, cli } from '../support/cli.js';
import { contact, ID } from '../support/contacts.js';
import { eventually } from '../support/flows.js';
import { allRecords, startNode, underLoad } from '../support/nodes.js';
import { atMoment, meanwhile, ONLINE, withOnlineContacts } from '../support/online.js';
import { DIALECT } from '../support/scratch-database.js';
import { twoTenants } from '../support/tenants.js';

const [text, number] = [{ type: 'text' }, { type: 'number' }];
const FIRM = { name: 'firm', fields: { name: text } };
const toFirm = { type: 'lookup', reference: 'firm' };
const put = (fields, query = '') => ['PUT', `/meta/object/contact${query}`, contact(fields)];
const sized = (...sizes) => sizes.map((size, at) => ({ id: `c${at}`, size }));
const byId = async (api, field, object = 'contact') =>
  Object.fromEntries((await allRecords(api, object)).map((each) => [each.id, each[field]]));
const problemsOf = ({ status, details }) => [
  status,
  ...(details?.issues ?? []).map(({ code, sampleIds }) => `${code} ${sampleIds.toSorted()}`),
];

describe.each(['checked', 'landing'])('what is written once the change is %s', (moment) => {
  it('is converted with the rest, and sees only the old schema', async () => {
    const { app, api, rows } = await withOnlineContacts({ size: text }, sized('1', '2.50', '3'));
    const { body } = await meanwhile(
      app,
      moment,
      async () => {
        await api.update('contact', 'c0', { size: '10' });
        await api.ok('DELETE', '/data/contact/c2');
        await api.create('contact', { id: 'new', size: '4' });
        expect(await byId(api, 'size')).toEqual({ c0: '10', c1: '2.50', new: '4' });
        expect((await api.get('/meta/_retired')).items).toEqual([]);
      },
      ...put({ size: number }),
    );
    expect(await byId(api, 'size')).toEqual({ c0: 10, c1: 2.5, new: 4 });
    expect((await api.read('contact', 'c1')).updated_at).toBe(rows[1].updated_at);

    const revert = ['POST', `/packages/${ID}/commits/${body.commitId}/revert`];
    await meanwhile(app, moment, () => api.update('contact', 'new', { size: 5 }), ...revert);
    expect(await byId(api, 'size')).toEqual({ c0: '10', c1: '2.50', new: '5' });
    expect(app.sql('select * from sys_running_change')).toEqual([]);
  });

  it.each([
    ['a type', number, { size: 'many' }, 'cannot_convert c1'],
    ['a bound', { ...text, maxLength: 2 }, { size: '123' }, 'max_length c1'],
    ['being required', { ...text, required: true }, { size: null }, 'required c1'],
    ['being unique', { ...text, unique: true }, { size: '1' }, 'duplicate_values c0,c1'],
  ])('refuses the change if it breaks %s, and stays', async (_, size, edit, problem) => {
    const { app, api } = await withOnlineContacts({ size: text }, sized('1', '2'));
    const schema = app.schema();
    const write = () => api.update('contact', 'c1', edit);
    const answer = await meanwhile(app, moment, write, ...put({ size }));
    expect(problemsOf(answer)).toEqual([422, problem]);
    expect(await byId(api, 'size')).toEqual({ c0: '1', c1: edit.size });
    expect(app.schema()).toEqual(schema);
  });

  it('may hand a unique value from one record to another', async () => {
    const { app, api } = await withOnlineContacts({ size: text }, sized('1', '2'));
    const swap = async () => {
      await api.update('contact', 'c0', { size: '2' });
      await api.update('contact', 'c1', { size: '1' });
    };
    const answer = await meanwhile(app, moment, swap, ...put({ size: { ...text, unique: true } }));
    expect(answer.status).toBe(200);
    expect(await byId(api, 'size')).toEqual({ c0: '2', c1: '1' });
    expect(await api.verdict('POST', '/data/contact', { size: '1' })).toBe('409 UNIQUE_VIOLATION');
  });

  it('is backfilled, defaulted, numbered and recomputed', async () => {
    const twice = (factor) => ({ ...number, expression: `size * ${factor}` });
    const before = { size: number, note: text, twice: twice(2) };
    const { app, api } = await withOnlineContacts(before, sized(1, 2));
    await meanwhile(
      app,
      moment,
      async () => {
        await api.update('contact', 'c0', { size: 5 });
        expect((await api.create('contact', { id: 'new', size: 7 })).twice).toBe(14);
        expect(await api.read('contact', 'c1')).toMatchObject({ twice: 4, note: null });
      },
      ...put({
        size: number,
        note: { ...text, required: true, defaultValue: '?' },
        twice: twice(3),
        next: { ...number, backfill: 'size + 1' },
        no: { type: 'autonumber' },
      }),
    );
    await api.create('contact', { id: 'z', size: 0 });
    const lines = (await api.query('contact')).map((r) =>
      [r.id, r.note, r.twice, r.next, r.no].join(),
    );
    expect(lines.toSorted()).toEqual([
      'c0,?,15,6,0001',
      'c1,?,6,3,0002',
      'new,?,21,8,0003',
      'z,?,0,,0004',
    ]);
  });

  it('takes force if it fills a field that was empty, and is being removed', async () => {
    const { app, api } = await withOnlineContacts({ size: text, fax: text }, sized('1'));
    const write = () => api.update('contact', 'c0', { fax: '555' });
    const { code, details } = await meanwhile(app, moment, write, ...put({ size: text }));
    expect([code, details.plan.storage]).toMatchObject(['DESTRUCTIVE_CHANGE', [{ rows: 1 }]]);
    expect(await byId(api, 'fax')).toEqual({ c0: '555' });
  });

  it('may name a record that is new too, but not one that is deleted', async () => {
    const { app, api } = await withOnlineContacts({ size: text }, sized('Acme'), {
      objects: [FIRM],
    });
    await api.create('firm', { id: 'f1', name: 'Acme' });
    const gone = () => api.ok('DELETE', '/data/firm/f1');
    const refused = await meanwhile(app, moment, gone, ...put({ size: toFirm }));
    expect(problemsOf(refused)).toEqual([422, 'cannot_convert c0']);

    await api.ok('POST', '/trash/firm/f1/restore');
    const add = async () => {
      await api.create('firm', { id: 'f2', name: 'Zinc' });
      await api.create('contact', { id: 'new', size: 'zinc' });
    };
    await meanwhile(app, moment, add, ...put({ size: toFirm }));
    expect(await byId(api, 'size')).toEqual({ c0: 'f1', new: 'f2' });
  });

  it('leaves no member of a list behind when it is a delete', async () => {
    const { app, api } = await withOnlineContacts({ size: toFirm }, [], { objects: [FIRM] });
    await api.create('firm', { id: 'f1' });
    await api.createMany('contact', sized('f1', 'f1'));
    const gone = () => api.ok('DELETE', '/data/contact/c0');
    await meanwhile(app, moment, gone, ...put({ size: { ...toFirm, multiple: true } }));
    expect((await api.ok('POST', '/trash/contact/c0/restore')).record.size).toEqual(['f1']);
  });

  it('is numbered if it empties a text that becomes an autonumber', async () => {
    const { app, api } = await withOnlineContacts({ size: text }, sized('X-1', 'X-2', null));
    const move = async () => {
      await api.update('contact', 'c0', { size: null });
      await api.update('contact', 'c1', { size: 'X-1' });
    };
    await meanwhile(app, moment, move, ...put({ size: { type: 'autonumber' } }));
    const { c0, c1, c2 } = await byId(api, 'size');
    expect([c1, [c0, c2].toSorted()]).toEqual(['X-1', ['0001', '0002']]);
  });

  it('may name a user who is new, or a record that has taken over a name', async () => {
    const { app, api } = await withOnlineContacts({ size: text, by: text }, sized('Acme'), {
      objects: [FIRM],
    });
    await api.create('firm', { id: 'f1', name: 'Acme' });
    await api.update('contact', 'c0', { by: OPERATOR.email });
    let user;
    const write = async () => {
      await api.update('firm', 'f1', { name: 'Old Acme' });
      await api.create('firm', { id: 'f2', name: 'Acme' });
      user = await app.member();
      await api.create('contact', { id: 'new', size: 'Acme', by: user.email });
    };
    await meanwhile(app, moment, write, ...put({ size: toFirm, by: { type: 'user' } }));
    expect(await api.read('contact', 'new')).toMatchObject({ size: 'f2', by: user.id });
  });

  it('may bring back the record that a returning lookup points at', async () => {
    const { app, api } = await withOnlineContacts({ size: toFirm }, [], { objects: [FIRM] });
    await api.create('firm', { id: 'f1', name: 'Acme' });
    await api.createMany('contact', sized('f1'));
    const { commitId } = await api.ok(...put({ size: text }));
    await api.ok('DELETE', '/data/firm/f1');
    const restore = () => api.ok('POST', '/trash/firm/f1/restore');
    await meanwhile(app, moment, restore, 'POST', `/packages/${ID}/commits/${commitId}/revert`);
    expect(await byId(api, 'size')).toEqual({ c0: 'f1' });
  });

  it('is not refused by a unique index over the owner that has not landed', async () => {
    const { app, api } = await withOnlineContacts({ size: text }, sized('x', 'x'));
    const { id: owner_id } = await app.member();
    await api.update('contact', 'c1', { owner_id });
    const write = () => api.update('contact', 'c0', { owner_id, size: 'y' });
    const indexed = contact(
      { size: text },
      { indexes: [{ fields: ['size', 'owner_id'], unique: true }] },
    );
    expect(
      (await meanwhile(app, moment, write, 'PUT', '/meta/object/contact', indexed)).status,
    ).toBe(200);
    expect(await api.verdict('PATCH', '/data/contact/c0', { size: 'x' })).toBe(
      '409 UNIQUE_VIOLATION',
    );
  });

  it('counts in a summary that becomes a stored number', async () => {
    const call = { name: 'call', fields: { to: { type: 'lookup', reference: 'contact' } } };
    const calls = { type: 'summary', summaryOperations: { object: 'call', function: 'count' } };
    const { app, api } = await withOnlineContacts({ calls }, [{ id: 'a' }, { id: 'b' }], {
      objects: [call],
    });
    const [moved] = await api.createMany('call', [{ to: 'a' }, { to: 'a' }]);
    await meanwhile(
      app,
      moment,
      () => api.update('call', moved.id, { to: 'b' }),
      ...put({ calls: number }),
    );
    expect(await byId(api, 'calls')).toEqual({ a: 1, b: 1 });
  });
});

it('refuses for a duplicate that is written while the index is built', async () => {
  const { app, api } = await withOnlineContacts({ size: text }, sized('1', '2'));
  const write = () => api.create('contact', { id: 'twin', size: '2' });
  const answer = await meanwhile(
    app,
    'indexing',
    write,
    ...put({ size: { ...text, unique: true } }),
  );
  expect(problemsOf(answer)).toEqual([422, 'duplicate_values c1,twin']);
});

it('leaves the lock again where much was written just before it', async () => {
  const { app, api } = await withOnlineContacts({ size: text }, sized('1'));
  const { environment } = app.runtime;
  const [write, locks] = [environment.write.bind(environment), []];
  environment.write = (work, options) => (locks.push(options?.exclusive), write(work, options));
  const flood = () => api.createMany('contact', Array(1000).fill({ size: '1' }));
  await meanwhile(app, 'landing', flood, ...put({ size: number }));
  expect(locks.filter(Boolean)).toHaveLength(3);
  expect(Object.values(await byId(api, 'size'))).toEqual(Array(1001).fill(1));
});

it('is cancelled from anywhere, leaves nothing, and is not started again by a repeat', async () => {
  const { app, api } = await withOnlineContacts({ size: text }, sized('1', '2'));
  const [schema, { revision }] = [app.schema(), app.runtime.environment.current];
  const request = [...put({ size: { ...number, unique: true } }), { 'idempotency-key': 'one' }];
  let id;
  const cancel = async () => {
    const { change } = await api.get('/meta/_running');
    expect(change).toMatchObject({ message: 'Save object contact' });
    await api.ok('DELETE', `/meta/_running/${(id = change.id)}`);
  };
  expect((await meanwhile(app, 'landing', cancel, ...request)).code).toBe('CHANGE_CANCELLED');
  expect(await api.verdict(...request)).toBe('409 CHANGE_CANCELLED');
  expect([app.schema(), app.runtime.environment.current.revision]).toEqual([schema, revision]);
  expect(await api.get('/meta/_running')).toEqual({ change: null });
  expect(await api.verdict('DELETE', `/meta/_running/${id}`)).toBe('404 RESOURCE_NOT_FOUND');
});

it.runIf(DIALECT === 'sqlite')(
  'keeps a large column that it gives up as an empty spare',
  async () => {
    const { app, api } = await withOnlineContacts({ size: text });
    for (let at = 0; at < 3; at++) await api.createMany('contact', Array(1000).fill({ size: '7' }));
    const spares = () => app.columnsOf('contact').filter((name) => name.startsWith('sys_spare'));
    const cancel = async () =>
      api.ok('DELETE', `/meta/_running/${(await api.get('/meta/_running')).change.id}`);
    for (let round = 0; round < 2; round++) {
      await meanwhile(app, 'landing', cancel, ...put({ size: number }));
      expect(spares()).toHaveLength(1);
      expect(app.sql(`select id from contact where ${spares()[0]} is not null`)).toEqual([]);
    }
    await api.ok(...put({ size: number }));
    expect([spares(), new Set(Object.values(await byId(api, 'size')))]).toEqual([[], new Set([7])]);
  },
);

it('tells the client how far it is, and then gives it the one answer or refusal', async () => {
  const { app, api } = await withOnlineContacts({ size: text }, sized('1'));
  const client = createClient({ url: app.url, token: api.token });
  async function save(size, whenHeard) {
    const heard = [];
    const held = atMoment(app, 'landing', () => eventually(() => whenHeard(heard.at(-1).id)));
    const onProgress = (progress) => heard.push(progress);
    const saving = client.api.saveMetaItem({
      type: 'object',
      name: 'contact',
      body: contact({ size }),
      onProgress,
    });
    const [, answer] = await Promise.all([held, saving]);
    return { answer, heard };
  }
  await expect(save(number, (id) => client.api.cancelRunningChange({ id }))).rejects.toMatchObject({
    code: 'CHANGE_CANCELLED',
  });
  const { answer, heard } = await save(number, (id) => id);
  expect(answer.plan.storage).toMatchObject([{ action: 'convert', rows: 1 }]);
  expect(heard).toContainEqual({ id: expect.any(String), phase: 'landing', done: 0, total: 0 });
});

it('lets drafts be saved meanwhile, makes a publish wait, and lands only what was sent', async () => {
  const { app, api } = await withOnlineContacts({ size: text }, sized('1'));
  const view = { name: 'contact.list', object: 'contact', config: { columns: ['size'] } };
  const client = createClient({ url: app.url, token: api.token });
  let waiting;
  const others = async () => {
    await api.save('view', view, `package=${ID}&mode=draft`);
    await new Promise((onProgress) => {
      waiting = client.api.publishMetaItem({ type: 'view', name: view.name, onProgress });
    });
  };
  const { body } = await meanwhile(app, 'landing', others, ...put({ size: number }));
  expect((await waiting).plan.revision).toBe(body.plan.revision + 1);

  await api.ok(...put({ size: text }, '?mode=draft'));
  const edit = () => api.ok(...put({ size: { type: 'textarea' } }, '?mode=draft'));
  const answer = await meanwhile(
    app,
    'checked',
    edit,
    'POST',
    `/packages/${ID}/publish-drafts`,
    {},
  );
  expect([answer.code, await byId(api, 'size')]).toEqual(['METADATA_CONFLICT', { c0: 1 }]);
});

it('hides a running change from other tenants, who cannot cancel it', async () => {
  const app = await boot({ env: { ...ONLINE, OS_TENANCY_POSTURE: 'isolated' } });
  const author = { name: 'author', systemPermissions: ['manage_metadata'] };
  await app.operator.createPackage({
    id: ID,
    objects: [contact({ size: text })],
    permissions: [author],
  });
  const { a, b } = await twoTenants(app, ['author']);
  await a.admin.create('contact', { size: '1' });
  const pry = async () => {
    const { change } = await app.operator.get('/meta/_running');
    expect(await b.member.get('/meta/_running')).toEqual({ change: null });
    expect(await b.member.verdict('DELETE', `/meta/_running/${change.id}`)).toBe(
      '404 RESOURCE_NOT_FOUND',
    );
  };
  expect((await meanwhile(app, 'landing', pry, ...put({ size: number }))).status).toBe(200);
});

it('loses none of the writes that another node takes meanwhile', async () => {
  const { app, api } = await withOnlineContacts({ size: text, code: text });
  const expected = {};
  for (let at = 0; at < 3; at++) {
    const records = Array.from({ length: 1000 }, (_, n) => ({
      id: `c${at * 1000 + n}`,
      size: '0',
    }));
    for (const { id } of await api.createMany('contact', records)) expected[id] = 0;
  }
  const other = (await startNode(app.folder)).as(api.token);
  let [count, stored] = [0, 0];
  const stop = underLoad(3, async (worker) => {
    const n = ++count;
    const id = n % 4 ? `c${((n * 7) % 1000) * 3 + worker}` : `n${n}`;
    const request = n % 4 ? ['PATCH', `/data/contact/${id}`] : ['POST', '/data/contact'];
    for (const size of [String(n), n]) {
      const { status } = await other.send(...request, {
        ...(n % 4 ? {} : { id }),
        size,
        code: `k${n}`,
      });
      // The type changes under its feet.
      if (status === 400) continue;
      expect(status).toBeLessThan(300);
      [expected[id], stored] = [n, stored + 1];
      break;
    }
  });
  const writesGoOn = () => {
    const before = stored;
    return eventually(() => expect(stored).toBeGreaterThan(before + 5));
  };
  const after = { size: number, code: { ...text, unique: true } };
  const { body } = await meanwhile(app, 'indexing', writesGoOn, ...put(after));
  await writesGoOn();
  await api.revert(ID, body.commitId);
  await api.ok(...put(after));
  await stop();
  expect(await byId(api, 'size')).toEqual(expected);
});

it('holds a rule that it has made unique to whole values, through updates, and until it is dropped', async () => {
  const long = (end) => `${'x'.repeat(3000)}${end}`;
  const fields = (unique) => ({ size: { ...text, unique }, mail: { type: 'email', unique } });
  const { api } = await withOnlineContacts(fields(false), sized(long(1), long(2)));
  const edit = (id, data) => api.verdict('PATCH', `/data/contact/${id}`, data);
  expect(await edit('c0', { mail: 'a@b.example' })).toBe('200');
  await api.ok(...put(fields(true)));
  const { details } = await api.send('PATCH', '/data/contact/c1', { size: long(1) });
  expect(details.fields).toMatchObject([{ field: 'size' }]);
  expect([
    await edit('c1', { mail: 'A@b.example' }),
    await edit('c1', { size: long(3) }),
    await edit('c0', { size: long(3) }),
    await edit('c0', { size: long(2) }),
    await api.verdict('POST', '/data/contact', { size: long(2) }),
  ]).toEqual([
    '409 UNIQUE_VIOLATION',
    '200',
    '409 UNIQUE_VIOLATION',
    '200',
    '409 UNIQUE_VIOLATION',
  ]);
  await api.ok(...put(fields(false)));
  expect(await edit('c1', { size: long(2), mail: 'a@b.example' })).toBe('200');
});

it('is cancelled by Ctrl-C in the command', async () => {
  const app = await boot({ env: ONLINE });
  const manifest = (version, size) => ({ id: ID, version, objects: [contact({ size })] });
  await app.operator.ok('POST', '/marketplace/install-local', {
    manifest: manifest('1.0.0', text),
  });
  await app.operator.create('contact', { id: 'c0', size: '7' });
  const folder = scratchFolder();
  writeFileSync(join(folder, 'objectsmith.json'), JSON.stringify(manifest('2.0.0', number)));
  // It draws its bar as on a terminal.
  const asTerminal = '--import=data:text/javascript,process.stderr.isTTY=true';
  const env = { ...CLEAN_ENV, OS_URL: app.url, OS_TOKEN: app.operator.token };
  const seen = { stdout: '', stderr: '' };
  const held = atMoment(app, 'landing', async () => {
    await eventually(() => expect(seen.stderr).toContain('Switching over'));
    child.kill('SIGINT');
    await eventually(async () => {
      expect((await app.operator.get('/meta/_running')).change.phase).toBe('clearing');
    });
  });
  const child = spawn(process.execPath, [asTerminal, BIN, 'push'], { cwd: folder, env });
  for (const name of Object.keys(seen)) child[name].on('data', (chunk) => (seen[name] += chunk));
  const [[status]] = await Promise.all([once(child, 'close'), held]);
  expect([status, await byId(app.operator, 'size')]).toEqual([1, { c0: '7' }]);
  expect(seen.stdout).toContain('~ contact.size of c0: "7" → 7');
  expect(seen.stderr).toContain('Error (CHANGE_CANCELLED): The change was cancelled.');
  const { stdout } = await cli(['plan', '--markdown'], { cwd: folder, env });
  expect([stdout.includes('convert contact.size'), stdout.includes('"7"')]).toEqual([true, false]);
});

it('runs online where only the table in which it finds names is large', async () => {
  const { app, api } = await withOnlineContacts(
    { size: text },
    sized('Acme'),
    { objects: [FIRM] },
    { OS_ONLINE_ROWS: '5' },
  );
  await api.createMany(
    'firm',
    [...'abcdef', 'Acme'].map((name) => ({ name })),
  );
  const write = () => api.create('firm', { name: 'Meanwhile' });
  expect((await meanwhile(app, 'checked', write, ...put({ size: toFirm }))).status).toBe(200);
});

it('gives up a change that waits when its caller hangs up', async () => {
  const { app, api } = await withOnlineContacts({ size: text }, sized('1'));
  const client = createClient({ url: app.url, token: api.token });
  const hangUp = async () => {
    const sending = new AbortController();
    const call = { type: 'report', name: 'late', body: {}, signal: sending.signal };
    await expect(
      client.api.saveMetaItem({ ...call, onProgress: () => sending.abort() }),
    ).rejects.toThrow();
    await eventually(() => expect(app.sql('select id from sys_receipt')).toEqual([]));
  };
  await meanwhile(app, 'landing', hangUp, ...put({ size: number }));
  expect(await api.verdict('GET', '/meta/report/late')).toMatch(/^404/);
});

it('gives the client its answer although the connection broke while the change ran', async () => {
  const { app, api } = await withOnlineContacts({ size: text }, sized('1'));
  const [line, heard] = [new AbortController(), []];
  const client = createClient({
    url: app.url,
    token: api.token,
    fetch: (address, init) =>
      fetch(address, line.signal.aborted ? init : { ...init, signal: line.signal }),
  });
  const held = atMoment(app, 'landing', () =>
    eventually(() => expect(heard.length).toBeGreaterThan(1)),
  );
  const onProgress = (progress) => (heard.push(progress), line.abort());
  const body = contact({ size: number });
  const [{ commitId }] = await Promise.all([
    client.api.saveMetaItem({ type: 'object', name: 'contact', body, onProgress }),
    held,
  ]);
  expect((await api.commits(ID)).map(({ id }) => id)).toEqual([commitId, expect.any(String)]);
});
