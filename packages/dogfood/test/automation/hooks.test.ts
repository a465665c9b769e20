import { pino } from 'pino';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { boot, bootShared } from '../support/app.js';
import { LOG, TASK } from '../support/flows.js';
import { twoTenants } from '../support/tenants.js';

describe('a hook in a package', async () => {
  const api = (await bootShared()).operator;
  const fields = {
    ...TASK.fields,
    title: { type: 'text', required: true },
    code: { type: 'text', readonly: true },
  };
  await api.createPackage({ id: 'com.test.hooks', objects: [{ ...TASK, fields }] });
  const hook = (source, events = ['beforeInsert'], more = {}) =>
    api.save('hook', {
      name: 'guard',
      object: 'task',
      events,
      body: { language: 'js', source },
      ...more,
    });
  const count = async () => (await api.get('/data/task')).total;

  it('changes the input ahead of validation, read-only fields included', async () => {
    await hook(`ctx.input.title ??= ctx.event; ctx.input.data.code = ctx.user.email;`);
    expect(await api.create('task', {})).toMatchObject({
      title: 'beforeInsert',
      code: 'operator@example.com',
    });
    expect(await api.verdict('POST', '/data/task', { code: 'mine' })).toBe('400 VALIDATION_FAILED');
    await hook(`ctx.input.points = 'many'`);
    expect(await api.verdict('POST', '/data/task', { title: 'a' })).toBe('400 VALIDATION_FAILED');
  });

  it.each(['Insert', 'Update', 'Delete'].flatMap((verb) => [`before${verb}`, `after${verb}`]))(
    'refuses a write by throwing in %s',
    async (event) => {
      await hook('throw new Error(`No, ${ctx.previous?.title}.`)', [event], {
        condition: 'title != "free" || previous != null',
      });
      const { id } = await api.create('task', { title: 'free' });
      const before = await api.query('task');
      const { status, body } = await api.send(
        ...{
          Insert: ['POST', '/data/task', { title: 'new' }],
          Update: ['PATCH', `/data/task/${id}`, { title: 'new' }],
          Delete: ['DELETE', `/data/task/${id}`],
        }[event.replace(/^before|^after/, '')],
      );
      expect([status, body.error.message]).toEqual([
        400,
        expect.stringContaining(event.endsWith('Insert') ? 'No, undefined.' : 'No, free.'),
      ]);
      expect(await api.query('task')).toEqual(before);
    },
  );

  it('is named in the plan of a rename that its body cannot follow', async () => {
    const source = `if (ctx.input.hasOwnProperty('id') || ctx.input.data.points > 9) throw ctx.previous?.id`;
    expect((await hook(source)).plan.warnings).toEqual([]);
    const { points, ...others } = fields;
    const renamed = { ...TASK, fields: { ...others, score: { ...points, renamedFrom: 'points' } } };
    expect((await api.plan('PUT', '/meta/object/task', renamed)).warnings).toMatchObject([
      { type: 'hook', name: 'guard', message: expect.stringContaining('"points"') },
    ]);
  });

  it('reaches nothing of the host, and keeps nothing between writes', async () => {
    await hook(`
      const host = ctx.constructor.constructor('return this')();
      const names = ['process', 'require', 'fetch', 'setTimeout', 'std', 'os', 'kept'];
      ctx.input.title = 'found:' + names.filter((name) => name in host);
      ctx.input.note = await import('node:fs').then(() => 'loaded', () => 'refused');
      host.kept = true;`);
    expect(await api.createMany('task', [{}, {}])).toMatchObject(
      Array(2).fill({ title: 'found:', note: 'refused' }),
    );
  });

  it.each([
    ['loops', 'for (;;) try { for (;;); } catch {}', /500 ms/],
    ['loops in a pattern', '/(a+)+$/.test("a".repeat(99) + "b")', /500 ms/],
    ['loops in promises', 'for (;;) await 0', /500 ms/],
    ['allocates', 'for (const all = []; ; ) all.push(new Uint8Array(34e6))', /64 MB/],
    ['allocates in small pieces', 'for (let all; ; ) all = { all, more: [1, 2] }', /64 MB|500 ms/],
    ['recurses', '(function down() { down() })()', /stack/],
    ['waits for ever', 'await new Promise(() => {})', /never comes/],
  ])('fails its write when it %s, and leaves the server well', async (_, source, reason) => {
    await hook(`if (ctx.input.title === 'bad') { ${source} } ctx.input.note = 'well';`);
    const before = await count();
    const { status, body } = await api.send('POST', '/data/task', { title: 'bad' });
    expect([status, body.error.message]).toEqual([400, expect.stringMatching(reason)]);
    expect((await api.create('task', { title: 'good' })).note).toBe('well');
    expect(await count()).toBe(before + 1);
  });

  it('has random numbers that do not repeat from write to write', async () => {
    await hook('ctx.input.note = String(Math.random())');
    const made = await api.createMany('task', Array(1000).fill({ title: 'a' }));
    const numbers = new Set(made.map(({ note }) => Number(note)));
    expect([...numbers].filter((number) => number >= 0 && number < 1)).toHaveLength(1000);
  });

  it("keeps to UTC, whatever the host's time zone", async () => {
    vi.stubEnv('TZ', 'America/Los_Angeles');
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(new Date('2027-03-01').getDate()).toBe(28);
    await hook(`const day = new Date("2027-03-01");
      ctx.input.note = [day.getDate(), day.getTimezoneOffset(), new Date(2027, 6, 1).toISOString(),
        new Date("2027-07-01T00:00").toISOString(), day.toTimeString()].join(" ");`);
    expect((await api.create('task', { title: 'a' })).note).toBe(
      '1 0 2027-07-01T00:00:00.000Z 2027-07-01T00:00:00.000Z 00:00:00 GMT+0000',
    );
  });

  it('is refused if it cannot run, and stops with its package', async () => {
    await expect(hook('if (')).rejects.toThrow('does not parse');
    await expect(hook('', [], { body: undefined, handler: 'named' })).rejects.toThrow('422');
    await api.ok('DELETE', '/meta/hook/guard');
    const add = (name, priority) => ({
      name,
      object: 'task',
      events: ['beforeInsert'],
      priority,
      body: { language: 'js', source: `ctx.input.title += '${name}'` },
    });
    await api.createPackage({
      id: 'com.test.addon',
      hooks: [add('a', 200), add('b'), add('c', 1)],
    });
    expect((await api.create('task', { title: '>' })).title).toBe('>cba');
    await api.ok('PATCH', '/packages/com.test.addon/disable');
    expect((await api.create('task', { title: '>' })).title).toBe('>');
  });
});

it('lets a body with `await` work on a text of 3 MB', async () => {
  const api = (await boot()).operator;
  const source = 'await 0; ctx.input.size = ctx.input.text.toUpperCase().length;';
  await api.createPackage({
    id: 'com.test.large',
    objects: [{ name: 'page', fields: { text: { type: 'textarea' }, size: { type: 'number' } } }],
    hooks: [
      {
        name: 'measure',
        object: 'page',
        events: ['beforeInsert'],
        body: { language: 'js', source },
      },
    ],
  });
  expect((await api.create('page', { text: 'x'.repeat(3 << 20) })).size).toBe(3 << 20);
});

describe("a hook in the app's config", () => {
  const withHooks = (hooks, env = {}) =>
    boot({
      env: { OS_LOG_LEVEL: 'silent', ...env },
      config: { packages: [{ id: 'com.test.app', version: '1.0.0', objects: [TASK, LOG] }], hooks },
    });

  it("writes in its write's transaction and organization", async () => {
    async function handler({ record, records }) {
      const { records: tasks } = await records.find('task');
      await records.create('log', { line: `${tasks.length} so far`, task: record.id });
      if (record.title === 'refused') throw new Error('Not this one.');
    }
    const app = await withHooks([{ object: 'task', events: ['afterInsert'], handler }], {
      OS_TENANCY_POSTURE: 'isolated',
    });
    const { a, b } = await twoTenants(app);
    await a.admin.create('task', {});
    await b.admin.create('task', {});
    await expect(b.admin.create('task', { title: 'refused' })).rejects.toThrow('Not this one.');
    expect(await b.admin.values('log', 'line')).toEqual(['1 so far']);
  });

  it('has its calls run in order, also those that it makes at once or does not wait for', async () => {
    let kept;
    async function handler({ record, records }) {
      kept = records;
      const log = (line) => records.create('log', { line, task: record.id });
      await Promise.allSettled([log('first'), log('refused'), log('third')]);
      void log('unawaited');
    }
    function refuse({ record }) {
      if (record.line === 'refused') throw new Error('Not this one.');
    }
    const { operator: api } = await withHooks([
      { object: 'task', events: ['afterInsert'], handler },
      { object: 'log', events: ['afterInsert'], handler: refuse },
    ]);
    await api.create('task', {});
    await expect(kept.create('log', { line: 'late' })).rejects.toThrow('The hook has ended');
    expect(await api.values('log', 'line')).toEqual(['first', 'third', 'unawaited']);
  });

  it('finds every match unless it gives a limit, or else refuses', async () => {
    async function handler({ input, records }) {
      const found = await records.find('log', { limit: input.points ?? undefined });
      input.note = String(found.records.length);
    }
    const app = await withHooks([{ object: 'task', events: ['beforeInsert'], handler }]);
    const api = app.operator;
    await api.createMany('log', Array(1000).fill({}));
    expect((await api.create('task', {})).note).toBe('1000');
    await api.create('log', {});
    await expect(api.create('task', {})).rejects.toThrow(/400.*More than 1000 records/);
    expect((await api.create('task', { points: 3 })).note).toBe('3');
  });

  it("reads no other organization's grants", async () => {
    async function handler({ input, records }) {
      const { records: grants } = await records.find('sys_user_permission_set');
      input.note = grants.map(({ user_id }) => user_id).join();
    }
    const app = await withHooks([{ object: 'task', events: ['beforeInsert'], handler }], {
      OS_TENANCY_POSTURE: 'isolated',
    });
    await app.operator.save('permission', { name: 'staff', objects: {} });
    const { b } = await twoTenants(app, ['staff']);
    expect((await b.admin.create('task', {})).note).toBe(b.member.id);
  });

  it('stops when it sets itself off, and shows no caller its defects', async () => {
    const { operator: api } = await withHooks([
      {
        object: 'log',
        events: ['afterInsert'],
        handler: ({ records }) => records.create('log', {}),
      },
      { object: 'task', events: ['beforeInsert'], handler: ({ input }) => input.private.detail },
    ]);
    await expect(api.create('log', {})).rejects.toThrow('8 deep');
    const { status, body } = await api.send('POST', '/data/task', {});
    expect([status, JSON.stringify(body).includes('detail'), await api.query('log')]).toEqual([
      500,
      false,
      [],
    ]);
  });

  it.each([
    ['a record that is not there', (records) => records.get('log', 'none'), 'no record of'],
    ['a value that is not valid', (records) => records.create('log', { task: 'none' }), 'must be'],
    [
      'an error with a status',
      () => Promise.reject(Object.assign(new TypeError('Far'), { statusCode: 404 })),
      'Far',
    ],
  ])('answers 500 and logs it, when the hook itself meets %s', async (_, work, cause) => {
    const logged = [];
    const logger = pino({ level: 'error' }, { write: (line) => logged.push(line) });
    const hooks = [
      { object: 'task', events: ['beforeInsert'], handler: ({ records }) => work(records) },
    ];
    const packages = [{ id: 'com.test.app', version: '1.0.0', objects: [TASK, LOG] }];
    const { operator: api } = await boot({ logger, config: { packages, hooks } });
    expect(await api.verdict('POST', '/data/task', {})).toBe('500 INTERNAL_ERROR');
    expect(logged).toEqual([expect.stringContaining(cause)]);
  });

  it('stops the boot when it is malformed', async () => {
    await expect(withHooks([{ object: 'task', events: ['onSave'] }])).rejects.toThrow(
      /hooks.0.events.0.*hooks.0.handler/,
    );
  });
});
