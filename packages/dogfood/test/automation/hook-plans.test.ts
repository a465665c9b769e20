import { expect, it } from 'vitest';
import { boot, bootShared } from '../support/app.js';
import { hookOf } from '../support/hooks.js';

const number = { type: 'number' };
const options = (...all) => ({
  type: 'select',
  options: all.map((each) => ({ label: 'An option', ...(each.value ? each : { value: each }) })),
});
const BUDGET = {
  name: 'budget',
  fields: { cap: number, spare: number, state: options('open', 'shut') },
};
const SOURCE = `// The spare one is not looked at.
  const { cap } = await object('budget').findOne({ where: { state: 'open' } });
  if (ctx.input.amount > cap) throw new Error('Nothing to spare.');`;
const GUARD = hookOf('guard', 'request', 'beforeInsert', SOURCE);

const app = await bootShared();
const api = app.operator;
await api.createPackage({
  id: 'com.test.plans',
  objects: [BUDGET, { name: 'request', fields: { amount: number } }],
  hooks: [GUARD],
});

const warningsOf = async (type, item) =>
  (await api.plan('PUT', `/meta/${type}/${item.name}`, item)).warnings
    .filter((warning) => warning.type === 'hook')
    .map(({ message }) => message);
const budgetWith = (fields) => ({ ...BUDGET, fields: { ...BUDGET.fields, ...fields } });
const from = (renamedFrom) => ({ ...number, renamedFrom });

it.each([
  [
    'a field',
    budgetWith({ cap: undefined, most: from('cap') }),
    'field "cap" of "budget", which becomes "most"',
  ],
  [
    'a field that goes',
    budgetWith({ cap: undefined }),
    'field "cap" of "budget", which is removed',
  ],
  [
    'a field whose name lives on',
    budgetWith({ cap: from('spare'), spare: from('cap') }),
    'becomes "spare"',
  ],
  [
    'an object',
    { ...BUDGET, name: 'pot', renamedFrom: 'budget' },
    'object "budget", which becomes "pot"',
  ],
  [
    'an option',
    budgetWith({ state: options({ value: 'live', renamedFrom: 'open' }, 'shut') }),
    'option "open" of "budget.state", which becomes "live"',
  ],
  [
    'an option that goes',
    budgetWith({ state: options('shut') }),
    'option "open" of "budget.state", which is removed',
  ],
])('warns of a body that names %s of another object', async (_, object, expected) => {
  expect(await warningsOf('object', object)).toEqual([expect.stringContaining(expected)]);
});

it('passes over comments and messages', async () => {
  expect(await warningsOf('object', budgetWith({ spare: undefined, left: from('spare') }))).toEqual(
    [],
  );
});

it.each([
  [{ runAs: 'system' }, 'can read and write every record of their organization'],
  [{ async: true }, 'Only after-hooks can wait'],
  [{ body: { source: 'ctx.log.info(1)', capabilities: [] } }, 'without the capability "log"'],
  [{ body: { source: 'ctx.result?.amuont' } }, 'Did you mean "amount"'],
  [{ body: { source: 'ctx.api.object(`budgets`)' } }, 'Did you mean "budget"'],
  [{ body: { timeoutMs: 30_000 } }, 'at most 10000 ms'],
  [{ retryPolicy: { maxRetries: 50 } }, '20 at most'],
])('warns of a hook with %j', async (more, expected) => {
  const hook = hookOf('other', 'request', 'beforeInsert', '', more);
  expect(await warningsOf('hook', hook)).toEqual([expect.stringContaining(expected)]);
});

it('refuses a capability or a setting that it does not know', async () => {
  for (const more of [{ body: { capabilities: ['http'] } }, { runAs: 'admin' }]) {
    const hook = hookOf('other', 'request', 'beforeInsert', '', more);
    expect(await api.verdict('PUT', '/meta/hook/other', hook)).toBe('422 INVALID_METADATA');
  }
});

it('opens a database whose hooks hold those, and goes on with each hook that ran', async () => {
  const store = async (name, more) => {
    const hook = (extra) =>
      hookOf(name, 'request', 'beforeInsert', `throw new Error('${name}')`, extra);
    await api.save('hook', hook());
    app.sql(
      'update sys_metadata set metadata = ? where name = ?',
      JSON.stringify(hook(more)),
      name,
    );
  };
  await store('a_capability', { body: { capabilities: ['http'] } });
  await store('a_setting', { onError: 'ignore', body: { timeoutMs: '1s' } });
  await app.restart();
  await expect(api.create('request', {})).rejects.toThrow('a_setting');
});

it('boots a code package whose stored hook has such a setting', async () => {
  const config = (more) => {
    const hook = hookOf('old', 'request', 'beforeInsert', `throw new Error('No.')`, more);
    const objects = [{ name: 'request', fields: {} }];
    return { packages: [{ id: 'com.test.old', version: '1.0.0', objects, hooks: [hook] }] };
  };
  const old = await boot({ config: config({}) });
  const stored = config({ onError: 'ignore' });
  const text = JSON.stringify(stored.packages[0].hooks[0]);
  old.sql('update sys_metadata set metadata = ? where name = ?', text, 'old');
  await old.restart({ config: stored });
  await expect(old.operator.create('request', {})).rejects.toThrow('No.');
});

it('carries a rename into a stored hook that has such a setting', async () => {
  const hook = hookOf('a_setting', 'request', 'beforeInsert', `throw new Error('No.')`, {
    condition: 'amount > 1',
    onError: 'ignore',
  });
  app.sql('update sys_metadata set metadata = ? where name = ?', JSON.stringify(hook), hook.name);
  await app.restart();
  await api.save('object', { name: 'request', fields: { cost: from('amount') } });
  expect((await api.item('hook', hook.name)).condition).toBe('cost > 1');
});
