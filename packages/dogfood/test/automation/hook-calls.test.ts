import { describe, expect, it } from 'vitest';
import { change } from '../support/history.js';
import { bootLogging, EVERYTHING, hookOf } from '../support/hooks.js';

const [text, number, json] = ['text', 'number', 'json'].map((type) => ({ type }));
const { app, linesOf } = await bootLogging();
const api = app.operator;
await api.createPackage({
  id: 'com.test.calls',
  objects: [
    { name: 'probe', fields: { title: text, found: json } },
    {
      name: 'item',
      fields: { kind: text, code: { ...text, unique: true }, size: number, data: json },
    },
    {
      name: 'budget',
      fields: { cap: number, used: number, rest: { ...number, expression: 'cap - used' } },
      validations: [
        { type: 'script', name: 'kept', condition: 'used > cap + 100', message: 'Spent.' },
      ],
    },
    {
      name: 'request',
      fields: { amount: number, budget: { type: 'lookup', reference: 'budget' } },
    },
  ],
});

const save = (...given) => api.save('hook', hookOf(...given));
/** Runs a source before a write. Gives what it returned, or the refusal. */
async function run(source, more) {
  const wrapped = `ctx.input.found = { value: await (async () => { ${source} })() };`;
  await save('probe', 'probe', 'beforeInsert', `const items = object('item'); ${wrapped}`, more);
  const { status, body } = await api.send('POST', '/data/probe', {});
  return status < 300 ? body.record.found.value : `${status} ${body.error.message}`;
}
const codesOf = (kind) => api.values('item', 'code', { where: { kind } });

describe('ctx.api', () => {
  it('finds, counts and sums', async () => {
    await api.createMany(
      'item',
      [1, 2, 4].map((size) => ({ kind: 'read', code: `r${size}`, size })),
    );
    const found = await run(`const where = { kind: 'read' };
      return Promise.all([
        items.find({ where, fields: ['code'], orderBy: [{ field: 'size', order: 'desc' }], limit: 2 }),
        items.findOne({ where: { ...where, size: { $gt: 1 } } }),
        items.findOne({ where: { kind: 'none' } }),
        items.count({ where }),
        items.count({ where: { kind: 'none' } }),
        items.aggregate({ where, groupBy: ['kind'], aggregations: [{ function: 'sum', field: 'size', alias: 'all' }] }),
      ]);`);
    const id = expect.any(String);
    expect(found).toEqual([
      [
        { id, code: 'r4' },
        { id, code: 'r2' },
      ],
      expect.objectContaining({ code: 'r2' }),
      null,
      3,
      0,
      [{ kind: 'read', all: 7 }],
    ]);
  });

  it('inserts, updates and deletes', async () => {
    const found = await run(`const where = { kind: 'write' };
      const [a] = await Promise.all(['a', 'b', 'c'].map((code) => items.insert({ ...where, code })));
      return [
        (await items.update({ id: a.id, size: 1 })).size,
        (await items.update({ size: 2 }, { where: { code: 'b' } })).size,
        await items.update({ size: 2 }, { where: { code: 'none' } }),
        await items.update({ size: 3 }, { where: { ...where, size: { $gt: 0 } }, multi: true }),
        await items.delete({ where: { ...where, size: 3 } }),
      ];`);
    expect([found, await codesOf('write')]).toEqual([[1, 2, null, 2, 2], ['c']]);
  });

  it.each([
    ['items.find({ wher: {} })', 'wher'],
    ['items.find({ where: { nothing: 1 } })', '"nothing"'],
    ['object("nothing").find()', 'no object "nothing"'],
    ['items.delete({ where: { id: ctx.input.nothing } })', '"id" is undefined in "where"'],
    ['items.delete({ where: {} })', 'multi: true'],
    ['items.update({ size: 1 })', 'takes an "id", or a "where"'],
    ['items.update({ id: "none", size: 1 })', 'no record'],
    ['items.update({ size: 1 }, { where: { kind: "read" } })', 'More than one'],
    ['items.insert({ size: 0 / 0 })', '"size" is NaN'],
    ['items.insert({ code: Number("9007199254740993") })', 'may have rounded'],
    ['items.count({ where: { code: "a".trim } })', '"code" is a function'],
    ['items.count({ where: { created_at: new Date("x") } })', '"created_at" is an invalid date'],
    ['items.insert({ data: items.findOne() })', '"data" is a promise'],
    ['items.findOne({ where: { kind: "none" } }).then((item) => item.size)', 'TypeError'],
    ['items.insert([{}])', 'one record'],
    ['items.aggregate({})', '"aggregations" or "groupBy"'],
  ])('refuses %s, and says why', async (call, reason) => {
    const answer = await run(`await ${call}`);
    expect(answer).toMatch(/^400 The hook "probe" failed\. /);
    expect(answer).toContain(reason);
  });

  it('keeps the digits of a BigInt', async () => {
    expect(await run(`return (await items.insert({ code: 9007199254740993n })).code`)).toBe(
      '9007199254740993',
    );
    expect(await run('return 9007199254740993n')).toBe('9007199254740993');
  });

  it('lets a long number that it has read be written again', async () => {
    const { id } = await api.create('item', { data: [2 ** 53] });
    const source = `const { data } = await items.findOne({ where: { id: '${id}' } });
      return String((await items.insert({ data })).data);`;
    expect(await run(source)).toBe('9007199254740992');
  });

  it.each([
    ['items.count()', 'api.read'],
    ['items.insert({})', 'api.write'],
    ['ctx.api.transaction(() => {})', 'api.transaction'],
    ['ctx.log.info("a")', 'log'],
    ['ctx.crypto.randomUUID()', 'crypto.uuid'],
  ])('refuses %s without the capability %s', async (call, capability) => {
    const capabilities = EVERYTHING.filter((each) => each !== capability);
    expect(await run(call, { body: { capabilities } })).toMatch(
      new RegExp(`^400 The hook "probe" failed.* takes the capability "${capability}"`),
    );
  });

  it('leaves nothing of a call that failed, and goes on if that is caught', async () => {
    const found = await run(`const where = { kind: 'caught' };
      for (const code of ['x', 'y']) await items.insert({ ...where, code });
      try { await items.update({ code: 'z' }, { where, multi: true }); }
      catch (error) { await items.insert({ ...where, code: 'w' }); return error.code; }`);
    expect([found, await codesOf('caught')]).toEqual(['UNIQUE_VIOLATION', ['x', 'y', 'w']]);
  });

  it('takes back a transaction that throws, and nothing beside it', async () => {
    const found = await run(`const add = (code) => items.insert({ kind: 'part', code });
      const [failed, , kept] = await Promise.allSettled([
        ctx.api.transaction(async () => { await add('p1'); await add('p2'); throw new Error('No.'); }),
        add('p3').then(() => add('p4')),
        ctx.api.transaction(async (api) => {
          await api.object('item').insert({ kind: 'part', code: 'p5' });
          await api.transaction(() => { add('p6'); add('p3'); }).catch(() => {});
          return 'kept';
        }),
      ]);
      return [failed.reason.message, kept.value];`);
    expect([found, (await codesOf('part')).sort()]).toEqual([
      ['No.', 'kept'],
      ['p3', 'p4', 'p5'],
    ]);
  });

  it('makes the calls that are not awaited, and fails with one of them', async () => {
    const add = (code) => `items.insert({ kind: 'loose', code: '${code}' })`;
    await run(`${add('l1')}.then(() => ${add('l2')}); ${add('l1')}.catch(() => {}); return 1;`);
    for (const source of [
      `${add('l3')}; ${add('l1')}; await items.count();`,
      `[1].forEach(async () => { await ${add('l3')}; await ${add('l1')}; });`,
      `[1].forEach(async () => { await ${add('l1')}; }); await items.count(); await items.count();`,
      `${add('l1')}.then(() => {}); await items.count();`,
    ]) {
      expect(await run(source)).toContain('has the same "code"');
    }
    for (const source of [
      `[1].forEach(async () => { await items.count(); throw new Error('No.'); });`,
      `items.count().then(() => { throw new Error('No.'); });`,
    ]) {
      expect(await run(source)).toBe('400 No.');
    }
    expect(await codesOf('loose')).toEqual(['l1', 'l2']);
  });
});

describe('a hook', () => {
  it('knows its object, its writer and the stored record, and logs', async () => {
    const source = `ctx.log.warn(ctx.object, { id: ctx.result.id }, ctx.session.userId, ctx.crypto.randomUUID());
      for (let line = 0; line < 200; line++) ctx.log.info(line);`;
    await save('probe', 'probe', 'afterInsert', source);
    const { id, created_by: user } = await api.create('probe', {});
    const lines = linesOf('probe');
    expect([lines[0].level, lines[0].msg, lines.length]).toEqual([
      40,
      expect.stringMatching(new RegExp(`^probe {"id":"${id}"} ${user} [-0-9a-f]{36}$`)),
      101,
    ]);
  });

  it('writes in the change of its write, which an undo takes back whole', async () => {
    const source = `await object('item').insert({ kind: 'undone', code: ctx.result.title });
      if (ctx.result.title === 'u2') throw new Error('No.');`;
    await save('probe', 'probe', 'afterInsert', source);
    const id = await change(api, 'POST', '/data/probe', { title: 'u1' });
    await expect(api.create('probe', { title: 'u2' })).rejects.toThrow('No.');
    expect(await codesOf('undone')).toEqual(['u1']);
    await api.ok('POST', `/changes/${id}/undo`, {});
    expect(await codesOf('undone')).toEqual([]);
  });

  it('logs what JSON cannot hold', async () => {
    const source = `const ring = {}; ring.ring = ring; ctx.log.info(ring, { n: 1n, e: new Error('No.') });`;
    await run(source);
    expect(linesOf('probe').at(-1).msg).toMatch(/circular.* {"n":"1","e":"Error: No."}$/);
  });

  it('may update the record that is being updated, whose rules then see both writes', async () => {
    const source = `const { cap } = ctx.input;
      if (cap) await object('budget').update({ id: ctx.previous.id, used: 200 - cap });`;
    await save('same', 'budget', 'beforeUpdate', source);
    const { id } = await api.create('budget', { cap: 200, used: 0 });
    expect(await api.update('budget', id, { cap: 150 })).toMatchObject({ used: 50, rest: 100 });
    await expect(api.update('budget', id, { cap: 10 })).rejects.toThrow('Spent.');
    await api.ok('DELETE', '/meta/hook/same');
  });

  it('may delete the record that is being updated', async () => {
    const source = `if (!ctx.result) await object('probe').delete({ where: { id: ctx.previous.id } });`;
    await save('probe', 'probe', 'beforeUpdate afterUpdate', source);
    const { id } = await api.create('probe', {});
    await api.update('probe', id, { title: 'a' });
    expect(await api.verdict('GET', `/data/probe/${id}`)).toBe('404 RECORD_NOT_FOUND');
  });

  it('is taken back, after its retries, where its failure is only logged', async () => {
    const source = `ctx.input.cap = 5; ctx.log.info('try');
      await object('item').insert({ kind: 'soft' }); throw new Error('No.');`;
    const more = { onError: 'log', retryPolicy: { maxRetries: 2 } };
    await save('soft', 'budget', 'beforeInsert', source, more);
    expect((await api.create('budget', {})).cap).toBeNull();
    await api.ok('DELETE', '/meta/hook/soft');
    expect(await codesOf('soft')).toEqual([]);
    expect(linesOf('soft').map(({ msg, reason }) => reason ?? msg)).toEqual([
      ...Array(3).fill('try'),
      'No.',
    ]);
  });
});

describe('limits', () => {
  it.each([
    [
      { timeoutMs: 20 },
      'for (;;) { await items.count(); for (let at = 0; at < 2e5; at++); }',
      'more than 20 ms',
    ],
    [{ memoryMb: 20 }, 'await items.count(); new Uint8Array(30e6);', 'more than 20 MB'],
  ])('are the ones that the body sets: %j', async (body, source, reason) => {
    expect(await run(source, { body })).toContain(reason);
  });

  it('stop calls, whatever the body catches', async () => {
    const source = 'for (;;) await object("nothing").find().catch(() => {});';
    expect(await run(source, { body: { timeoutMs: 9000 } })).toContain('at most 2000 calls');
  });

  it('give all that matches or nothing, and bound what is read', async () => {
    await api.createMany('item', Array(1000).fill({ kind: 'many' }));
    expect(await run('await items.find()')).toContain('More than 1000 records of "item" match');
    expect(await run('await items.delete({ multi: true })')).toContain('at most 1000 records');
    const source = 'for (;;) await items.find({ limit: 1000, fields: ["id"] });';
    expect(await run(source, { body: { timeoutMs: 9000 } })).toContain('at most 10000 records');
  });

  it('let hooks set each other off 8 deep, in many writes at once', async () => {
    const source = `const { title } = ctx.result;
      if (title.length > 1) await object('probe').insert({ title: title.slice(1) });`;
    await save('probe', 'probe', 'afterInsert', source, { body: { capabilities: ['api.write'] } });
    await Promise.all(Array.from({ length: 8 }, () => api.create('probe', { title: '87654321' })));
    expect(await api.query('probe', { where: { title: '1' } })).toHaveLength(8);
    await expect(api.create('probe', { title: '987654321' })).rejects.toThrow('8 deep');
  });
});

describe('writes at the same time', () => {
  const many = (count, write) => Promise.all(Array.from({ length: count }, (_, at) => write(at)));

  it('keep to a budget that a hook checks', async () => {
    const source = `const { budget, amount } = ctx.input;
      const { cap } = await object('budget').findOne({ where: { id: budget } });
      const others = await object('request').find({ where: { budget } });
      if (others.reduce((sum, each) => sum + each.amount, amount) > cap) throw new Error('Over.');`;
    await save('spend', 'request', 'beforeInsert', source);
    const { id: budget } = await api.create('budget', { cap: 100 });
    const verdicts = await many(12, () =>
      api.verdict('POST', '/data/request', { budget, amount: 30 }),
    );
    expect(verdicts.sort()).toEqual([
      ...Array(3).fill('201'),
      ...Array(9).fill('400 VALIDATION_FAILED'),
    ]);
  });

  it('lose no update of a record that a hook reads and writes back', async () => {
    const source = `const budgets = object('budget');
      const { id, used } = await budgets.findOne({ where: { id: ctx.result.budget } });
      await budgets.update({ id, used: used + 1 });`;
    await save('spend', 'request', 'afterInsert', source);
    const { id: budget } = await api.create('budget', { used: 0 });
    await many(12, (at) =>
      at % 3 ? api.create('request', { budget }) : api.update('budget', budget, { cap: at }),
    );
    expect((await api.read('budget', budget)).used).toBe(8);
  });
});
