/** A config with hooks. The lines that are marked must not compile. */
export const HOOK_CASES = `
  import { defineConfig, hooksFor, type HookContextOf, type JsonObject } from '@objectsmith/spec';
  import type { Objects } from './objects.js';
  import { same } from './same.js';
  type Task = Objects['task']['record'];
  const hook = hooksFor<Objects>();

  const before = hook({ object: 'task', events: ['beforeInsert'], name: 'before', priority: 1, handler({ input, previous, record, user }) {
    same<null>()(previous);
    same<null>()(record);
    same<string | null | undefined>()(input.title);
    input.approver = user?.id ?? null;
    input.no = 'T-1';
    delete input.hours;
    input.aprover = null; // error
    input.state = 'closed'; // error
    input.label = 'a formula'; // error
    input.created_at = ''; // error
    user.id; // error
  } });

  const several = hook({ object: 'task', events: ['afterUpdate', 'afterDelete'], handler(ctx) {
    same<Task>()(ctx.previous);
    same<Task | null>()(ctx.record);
    if (ctx.event === 'afterUpdate') same<Task>()(ctx.record);
    else same<{ id: string }>()(ctx.input);
    ctx.previous.price; // error
  } });

  async function handler({ record, records }: HookContextOf<Objects, 'part', 'afterInsert'>) {
    same<Task>()(await records.get('task', record.id));
    same<Task[]>()((await records.find('task')).records);
    const page = await records.find('task', { where: { 'part.sample.date': '{today}' }, fields: ['part.price'], orderBy: [{ field: 'label' }] });
    same<{ id: string; 'part.price': number | null }[]>()(page.records);
    if (page.nextCursor) await records.find('sample', { where: { part: { $none: { price: 0 } } }, expand: ['lookup.sample'], cursor: page.nextCursor });
    const groups = await records.find('task', { groupBy: ['state'], aggregations: [{ function: 'count', alias: 'n' }] });
    same<{ state: Task['state']; n: number }[]>()(groups.records);
    same<Task>()((await records.create('task', { title: 'x', approver: null })).record);
    same<Task>()((await records.update({ object: 'task', id: 'id' }, { approver: 'u' })).record);
    await records.create('sys_user_position', { user_id: 'u', position: 'boss' });
    await records.delete({ object: 'task', id: 'id' });
    await records.get('tsak', 'id'); // error
    await records.find('tsak'); // error
    await records.find('task', { where: { price: 1 } }); // error
    await records.find('task', { where: { 'part.prize': 1 } }); // error
    await records.find('task', { groupBy: ['status'] }); // error
    await records.create('task', {}); // error
    await records.create('task', { title: 'x', price: 1 }); // error
    await records.create('sys_user', { name: 'x' }); // error
    await records.update({ object: 'task', id: 'id' }, { hours: 1, price: 1 }); // error
    await records.update({ object: 'task', id: 'id' }, { ...(await records.get('task', 'id')), state: 'open' });
    const stale = { title: 'x', aprover: 'u' };
    await records.create('task', stale); // error
    await records.update({ object: 'task', id: 'id' }, { hours: 1, ...stale }); // error
    await records.update({ object: 'task', id: 'id' }, { hours: 1, label: 'a formula' }); // error
    await records.delete({ object: 'tsak', id: 'id' }); // error
  }
  hook({ object: 'part', events: ['afterInsert'], handler: ({ records }) => records.create('task', { title: 'x' }) });
  hook({ object: 'tsak', events: ['afterInsert'], handler() {} }); // error
  hook({ object: 'task', events: ['onSave'], handler() {} }); // error
  hook({ object: 'task', events: ['afterInsert'], handler }); // error
  hook({ object: 'part', events: ['afterInsert', 'beforeInsert'], handler }); // error

  export default defineConfig({ hooks: [
    before,
    several,
    hook({ object: 'part', events: ['afterInsert'], handler }),
    { object: 'without_types', events: ['afterInsert'], async handler({ input, record, records }) {
      same<JsonObject>()(input);
      await records.create('trail', { text: JSON.stringify(record?.text) });
    } },
  ] });
`;
