import { describe, expect, it } from 'vitest';
import { eventually, flow } from '../support/flows.js';
import { change } from '../support/history.js';
import { bootLogging, hookOf } from '../support/hooks.js';
import { join, twoTenants } from '../support/tenants.js';

const text = { type: 'text' };
const ALL = { allowRead: true, allowCreate: true, allowEdit: true };
const PROBE = {
  name: 'probe',
  sharingModel: 'public_read_write',
  fields: { title: text, found: { type: 'json' } },
};
const NOTE = { name: 'note', sharingModel: 'private', fields: { line: text, secret: text } };

const { app, linesOf } = await bootLogging({
  env: { OS_TENANCY_POSTURE: 'group', OS_TENANT_AUTHORING: 'on' },
});
const { operator } = app;
await operator.createPackage({
  id: 'com.test.access',
  objects: [PROBE, NOTE, { name: 'ledger', fields: { line: text } }],
  permissions: [
    {
      name: 'staff',
      objects: { probe: ALL, note: ALL },
      fields: { 'note.secret': { readable: false, editable: false } },
    },
  ],
});
const { a, b } = await twoTenants(app, ['staff']);
await a.member.create('note', { line: 'mine' });
await a.admin.create('note', { line: "the admin's", secret: 's' });
const foreign = await b.admin.create('note', { line: 'foreign' });

const save = (...given) => operator.save('hook', hookOf(...given));
/** Runs a source before a write. Gives what it returned, or the refusal. */
async function run(writer, source, runAs, data = {}) {
  const wrapped = `ctx.input.found = { value: await (async () => { ${source} })() };`;
  await save('probe', 'probe', 'beforeInsert', wrapped, { runAs });
  const { status, body } = await writer.send('POST', '/data/probe', data);
  return status < 300 ? body.record.found.value : `${status} ${body.error.message}`;
}
const NOTES = `return (await object('note').find()).map(({ line, secret }) => ({ line, secret }));`;

describe("a hook's calls", () => {
  it("have the writer's permissions", async () => {
    expect(await run(a.member, NOTES)).toEqual([{ line: 'mine' }]);
    for (const call of [
      `object('ledger').insert({})`,
      `object('note').count({ where: { secret: 's' } })`,
    ]) {
      expect(await run(a.member, `await ${call}`)).toMatch(/^403 The hook "probe" failed/);
    }
  });

  it('have every permission with runAs "system"', async () => {
    expect(await run(a.member, `await object('ledger').insert({}); ${NOTES}`, 'system')).toEqual([
      { line: 'mine', secret: null },
      { line: "the admin's", secret: 's' },
    ]);
  });

  it('have none with runAs "user" where no user writes', async () => {
    await save('probe', 'probe', 'beforeInsert', `await object('note').count()`, { runAs: 'user' });
    await save('lift', 'ledger', 'afterInsert', `await object('probe').insert({})`, {
      runAs: 'system',
    });
    await expect(a.admin.create('ledger', {})).rejects.toThrow('no user made this write');
    await operator.ok('DELETE', '/meta/hook/lift');
  });

  describe.each(['inherit', 'system'])('with runAs "%s"', (runAs) => {
    it('stay in the organization of the record, although the writer is in another too', async () => {
      const writer = await app.member({ organizationId: b.id, role: 'admin' });
      await join(app, writer, a.id, 'admin');
      const source = `const notes = object('note');
        const outcomes = await Promise.allSettled([
          notes.count({ where: { line: 'foreign' } }),
          notes.count({ where: { line: 'mine' } }),
          notes.update({ id: '${foreign.id}', line: 'changed' }),
          notes.delete({ where: { id: '${foreign.id}' } }),
          notes.insert({ organization_id: '${b.id}' }),
          notes.insert({ id: '${foreign.id}' }),
          object('sys_user').count({ where: { id: '${b.member.id}' } }),
        ]);
        return outcomes.map(({ value, reason }) => value ?? reason.code);`;
      expect(await run(writer, source, runAs, { organization_id: a.id })).toEqual([
        ...[0, 1, 'RECORD_NOT_FOUND', 0],
        ...['PERMISSION_DENIED', 'VALIDATION_FAILED', 0],
      ]);
    });

    it("read only their organization's grants, and write none, even for the operator", async () => {
      const grants = `object('sys_user_permission_set')`;
      expect(await run(operator, `return ${grants}.count()`, runAs)).toBe(0);
      expect(await run(a.admin, `return ${grants}.count()`, runAs)).toBe(1);
      const grant = `{ user_id: ctx.session.userId, permission_set: 'staff' }`;
      expect(await run(a.admin, `await ${grants}.insert(${grant})`, runAs)).toMatch(
        /^403 .* system object/,
      );
    });
  });

  it("are not a tenant's to publish, since they would run in every organization", async () => {
    await operator.save('permission', { name: 'author', systemPermissions: ['manage_metadata'] });
    const author = await app.member({ organizationId: b.id, sets: ['author'] });
    const hook = hookOf('mine', 'probe', 'afterInsert', '', { runAs: 'system' });
    const { status, body } = await author.send('PUT', '/meta/hook/mine', hook);
    expect([status, body.error.message]).toEqual([
      403,
      expect.stringContaining("every organization's records"),
    ]);
  });
});

describe('an async hook', () => {
  const later = (source, more, events = 'afterInsert') =>
    save('probe', 'probe', events, source, { async: true, ...more });
  const waiting = () => app.sql('select id from sys_job');
  const drained = () => eventually(() => expect(waiting()).toEqual([]));
  const reasons = (part) =>
    linesOf('probe').flatMap(({ level, reason }) => (reason?.includes(part) ? [level] : []));

  it('runs as the writer once the write has landed, as a change of its own', async () => {
    await later(`await object('note').insert({ line: ctx.result.title })`);
    const refused = [{ title: 'later' }, { nothing: 1 }];
    await expect(a.member.createMany('probe', refused)).rejects.toThrow('400');
    const id = await change(a.member, 'POST', '/data/probe', { title: 'later' });
    await drained();
    expect(await a.admin.values('note', 'created_by', { where: { line: 'later' } })).toEqual([
      a.member.id,
    ]);
    const { changes } = await a.admin.get('/changes');
    expect(changes.slice(0, 2)).toMatchObject([{ cause: 'hook', subject: 'probe' }, { id }]);
  });

  it('fails alone and whole, and is tried again as its policy says', async () => {
    const source = `await object('note').insert({ line: 'failed' }); throw new Error(ctx.result.title);`;
    await later(source);
    await a.admin.create('probe', { title: 'Once.' });
    await drained();
    await later(source, { retryPolicy: { maxRetries: 2, backoffMs: 0 } });
    await a.admin.create('probe', { title: 'Thrice.' });
    await drained();
    expect([reasons('Once.'), reasons('Thrice.')]).toEqual([[50], [40, 40, 50]]);
    expect(await a.admin.query('note', { where: { line: 'failed' } })).toEqual([]);
  });

  it('sees its record by the names of the day on which it runs', async () => {
    const retryPolicy = { backoffMs: 3_600_000 };
    await later(`throw new Error('Not yet.')`, { retryPolicy });
    await a.admin.create('probe', { title: 'renamed' });
    await eventually(() =>
      expect(app.sql('select retries from sys_job')).toMatchObject([{ retries: 1 }]),
    );
    const rename = (fields) => operator.save('object', { ...PROBE, fields });
    await rename({ found: PROBE.fields.found, heading: { ...text, renamedFrom: 'title' } });
    await later(`await object('note').insert({ line: ctx.result.heading })`);
    app.sql('update sys_job set due_at = ?', new Date(0).toISOString());
    await drained();
    expect(await a.admin.query('note', { where: { line: 'renamed' } })).toHaveLength(1);
    await rename({ ...PROBE.fields, title: { ...text, renamedFrom: 'heading' } });
  });

  it('stops where it sets itself off, deeply or widely', async () => {
    await later(`const { title } = ctx.result;
      const count = { deep: 1, wide: 32 }[title] ?? 0;
      for (let at = 0; at < count; at++) await object('probe').insert({ title: at ? 'leaf' : title });`);
    await a.admin.createMany('probe', [{ title: 'deep' }, { title: 'wide' }]);
    await drained();
    const count = async (title) => (await a.admin.query('probe', { where: { title } })).length;
    expect([await count('deep'), reasons('8 deep').length]).toEqual([8, 1]);
    expect([await count('wide'), reasons('too widely').length]).toEqual([2, 1]);
  });

  it('stops where it and a flow set each other off', async () => {
    await later(`await object('ledger').insert({ line: 'ring' })`);
    const start = { objectName: 'ledger', triggerType: 'record-after-create' };
    await operator.save(
      'flow',
      flow('ring', start, [['create_record', { objectName: 'probe', fields: { title: 'ring' } }]]),
    );
    await a.admin.create('probe', {});
    await drained();
    expect(await a.admin.query('probe', { where: { title: 'ring' } })).toHaveLength(8);
    await operator.ok('DELETE', '/meta/flow/ring');
  });

  it('waits no more once its package is uninstalled', async () => {
    const more = { async: true, retryPolicy: { backoffMs: 3_600_000 } };
    const hooks = [hookOf('addon', 'ledger', 'afterInsert', 'throw 1', more)];
    await operator.createPackage({ id: 'com.test.addon', hooks });
    await a.admin.create('ledger', {});
    expect(waiting()).toHaveLength(1);
    await operator.ok('DELETE', '/packages/com.test.addon');
    expect(waiting()).toEqual([]);
  });
});
