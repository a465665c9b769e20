import pg from 'pg';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { bootShared } from '../support/app.js';
import { DIALECT } from '../support/scratch-database.js';

describe.runIf(DIALECT === 'postgres')('on PostgreSQL', async () => {
  // With one connection of each kind, every statement meets what the last one has prepared.
  const app = await bootShared({ env: { OS_DATABASE_POOL: '1' } });
  const api = app.operator;

  /** The last statement of each round trip, apart from the node's own polls. */
  async function tripsOf(work) {
    const sent = vi.spyOn(pg.Client.prototype, 'query');
    await work();
    const texts = sent.mock.calls.map(([{ text }]) => text);
    const used = sent.mock.contexts[texts.findIndex((text) => text.includes('"item"'))];
    const own = texts.filter((_, at) => sent.mock.contexts[at] === used);
    sent.mockRestore();
    return own.map((text) => text.split(' ', 1)[0]);
  }

  it('creates a record, with its history, in three round trips', async () => {
    await api.save('object', { name: 'item', fields: { code: { type: 'text', unique: true } } });
    // Background work may come between, so one quiet try is enough.
    await vi.waitFor(
      async () =>
        expect(await tripsOf(() => api.create('item', {}))).toEqual(['select', 'insert', 'commit']),
      { timeout: 10_000 },
    );
    const { id } = await api.create('item', { code: 'a' });
    expect(await api.verdict('POST', '/data/item', { code: 'a' })).toBe('409 UNIQUE_VIOLATION');
    await api.create('item', { code: 'b' });
    const logged = app.sql(`select 1 from sys_change_entry e join sys_change c on c.id = e.change_id
      where e.record_id = '${id}'`);
    expect(logged).toHaveLength(1);
  });

  it('updates one in four, and answers with what a read then gives', async () => {
    const { id } = await api.create('item', { code: 'c' });
    let updated;
    await vi.waitFor(
      async () =>
        expect(
          await tripsOf(async () => (updated = await api.update('item', id, { code: 'd' }))),
        ).toEqual(['select', 'select', 'update', 'commit']),
      { timeout: 10_000 },
    );
    expect(await api.read('item', id)).toEqual({ ...updated, code: 'd' });
  });

  it('keeps a list parsed, and plans it for its values each time', async () => {
    const plans = [];
    const reader = app.runtime.engine.environment.database.reader.executor.connection;
    // Otherwise it is also prepared again once it is old.
    const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
    onTestFinished(() => clock.mockRestore());
    for (let run = 0; run < 7; run++) {
      await api.query('item', { where: { code: 'a' }, limit: 41 });
      const sql = `select custom_plans, generic_plans from pg_prepared_statements where statement like '% limit 42'`;
      plans.push(...(await reader.rows({ sql, params: [] })).map(String));
    }
    expect(plans).toEqual(['1,0', '2,0', '3,0', '4,0', '5,0', '1,0', '2,0']);
  });

  it('keeps nothing prepared for a column that has come back with another type', async () => {
    for (const [type, value] of [
      ['number', 1.5],
      ['text', '1.50'],
    ]) {
      await api.save('object', { name: 'part', fields: { size: { type } } });
      await api.create('part', { size: null });
      const { id } = await api.create('part', { size: value });
      expect((await api.read('part', id)).size).toBe(value);
      expect(app.sql('select size from part where size is not null')).toHaveLength(1);
      await api.save('object', { name: 'part', fields: {} }, 'force=true');
      const { items } = await api.get('/meta/_retired');
      await api.ok('POST', '/meta/_retired/purge', { ids: items.map((item) => item.id) });
    }
  });
});
