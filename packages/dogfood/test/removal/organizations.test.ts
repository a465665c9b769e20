import { createHmac } from 'node:crypto';
import { ObjectStackClient } from '@objectstack/client';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { ErasureRun } from '../../../removal/src/erasure/erasure-run.js';
import { boot, bootShared, PASSWORD, start } from '../support/app.js';
import { setClock } from '../support/clock.js';
import { endedRuns, eventually, flow, otherSystem, runsOf } from '../support/flows.js';
import { listen } from '../support/history.js';
import { SERVER } from '../support/scratch-database.js';
import { ALL } from '../support/sharing.js';
import { join, organization, twoTenants, WALLS } from '../support/tenants.js';
import { eraseOrganization, removeOrganization, tracesOf, untilErased } from '../support/traces.js';

const DELETE = '/auth/organization/delete';
const DENIED = '403 PERMISSION_DENIED';
const QUIET = { debug() {}, info() {}, warn() {}, error() {} };
const NOTE = { name: 'note', fields: { name: { type: 'text' } } };
const FORM = {
  name: 'note.public',
  object: 'note',
  viewKind: 'form',
  config: {
    sections: [{ fields: ['name'] }],
    sharing: { enabled: true, allowAnonymous: true, publicLink: '/forms/note' },
  },
};
const seedOf = (name) => ({
  name: 'notes',
  object: 'note',
  externalId: 'name',
  records: ['a', 'b'].map((slug) => ({ name, organization_id: slug })),
});
const restore = (app, organizationId) =>
  app.operator.verdict('POST', '/auth/organization/restore', { organizationId });

describe.each(WALLS)('under %s', (posture) => {
  it('ends all access at once, on every node, and restores the organization whole', async () => {
    let held;
    const far = await otherSystem((_, response, count) =>
      count === 1 ? (held = response) : response.end(),
    );
    const env = { OS_TENANCY_POSTURE: posture, OS_HTTP_ALLOW: far.host };
    const app = await boot({ env });
    const { a, b } = await twoTenants(app);
    const write = ['create_record', { objectName: 'note', fields: { name: 'by a flow' } }];
    const inbound = { triggerType: 'api', hookId: 'in', secret: 'signs-it', organization: 'a' };
    await app.operator.createPackage({
      id: 'com.test.notes',
      objects: [NOTE],
      views: [FORM],
      flows: [flow('inbound', inbound, [['http', { url: far.url }], write])],
    });
    const owner = await app.member({ organizationId: a.id, role: 'owner' });
    await join(app, b.admin, a.id, 'admin');
    await b.admin.ok('POST', '/auth/organization/set-active', { organizationId: b.id });
    const note = await owner.create('note', { name: 'ours' });
    const key = app.as((await owner.ok('POST', '/keys', { name: 'k' })).key);
    const guest = { email: 'guest@example.com' };
    const { id: invitationId } = await owner.ok('POST', '/auth/organization/invite-member', guest);
    const signature = `sha256=${createHmac('sha256', 'signs-it').update('{}').digest('hex')}`;
    const hook = () =>
      app.anonymous.verdict('POST', '/automation/hooks/inbound/in', '{}', {
        'x-objectstack-signature': signature,
      });
    expect(await hook()).toBe('202');
    await eventually(() => expect(held).toBeDefined());
    const other = await start({ folder: app.folder, env });
    try {
      const stream = await listen(other.url, owner, { object: 'note' });
      // These were let in before the removal, as a slow upload is.
      const { authenticator } = other.runtime.identity;
      const [early, visitor] = await Promise.all(
        [owner, b.admin].map(({ token }) => authenticator.authenticate(token)),
      );

      const body = { organizationId: a.id };
      for (const who of [a.admin, a.member, b.admin, key]) {
        expect(await who.verdict('POST', `${DELETE}?force=true`, body)).toBe(DENIED);
      }
      const client = new ObjectStackClient({
        baseUrl: app.url,
        token: owner.token,
        logger: QUIET,
      });
      await expect(client.organizations.delete(a.id)).rejects.toMatchObject({
        code: 'DESTRUCTIVE_CHANGE',
      });
      const removed = await removeOrganization(owner, a.id);
      expect(Date.parse(removed.eraseAt) - Date.parse(removed.removedAt)).toBeCloseTo(
        30 * 86_400_000,
        -3,
      );
      expect(await removeOrganization(owner, a.id)).toEqual(removed);

      for (const [caller, data] of [
        [early, {}],
        [visitor, { organization_id: a.id }],
      ]) {
        await expect(
          other.runtime.engine.records(caller).create('note', data),
        ).rejects.toMatchObject({
          httpStatus: expect.toBeOneOf([400, 403]),
        });
      }
      expect(await stream.until(1)).toMatchObject([{ event: 'error', code: 'PERMISSION_DENIED' }]);
      expect(await other.as(key.token).verdict('GET', '/data/note')).toBe('401 UNAUTHENTICATED');
    } finally {
      await other.stop();
    }
    held.end();
    await eventually(() =>
      expect(app.sql('select due_at from sys_job')).toEqual([{ due_at: '9999-paused' }]),
    );
    for (const who of [owner, b.admin, app.operator]) {
      expect(await who.verdict('GET', `/data/note/${note.id}`)).toMatch(/^40[34]/);
      expect(
        await who.verdict('POST', '/auth/organization/set-active', { organizationId: a.id }),
      ).toBe(DENIED);
    }
    expect(await owner.get('/auth/organization/list')).toEqual([]);
    const signUp = { ...guest, name: 'Guest', password: PASSWORD, invitationId };
    expect(await app.anonymous.verdict('POST', '/auth/sign-up/email', signUp)).toBe(DENIED);
    expect(await app.anonymous.verdict('POST', '/forms/note/submit?org=a', {})).toBe(
      '404 FORM_NOT_FOUND',
    );
    expect(await hook()).toBe('409 FLOW_DISABLED');
    const twin = { name: 'a', slug: 'a' };
    expect(await app.operator.verdict('POST', '/auth/organization/create', twin)).toBe(
      '409 RESOURCE_CONFLICT',
    );
    const { plan } = await app.operator.save('seed', seedOf('seeded'));
    expect(plan.warnings).toMatchObject([{ code: 'seed_without_organization' }]);
    expect(await b.admin.values('note', 'name')).toEqual(['seeded']);
    expect(await app.operator.get('/auth/organization/list-removed')).toMatchObject([
      { id: a.id, state: 'removed' },
    ]);

    expect([await restore(app, a.id), await restore(app, a.id)]).toEqual(['200', '200']);
    expect(await endedRuns(owner, 'inbound')).toMatchObject([{ status: 'completed', retries: 0 }]);
    expect(await key.values('note', 'name')).toEqual(['ours', 'by a flow']);
    expect(await app.anonymous.verdict('POST', '/auth/sign-up/email', signUp)).toBe('200');
  });
});

describe('one app', async () => {
  const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'isolated', OS_REMOVAL_DAYS: '2' } });
  const api = app.operator;
  await api.createPackage({ id: 'com.test.notes', objects: [NOTE] });

  it('keeps the Default Organization, and erases only what is removed', async () => {
    const { tenantId } = await api.get('/auth/me/permissions');
    const verdict = (path, organizationId) =>
      api.verdict('POST', path, { organizationId, force: true });
    expect(await verdict(DELETE, tenantId)).toBe('409 RESOURCE_CONFLICT');
    expect(await verdict(DELETE, 'nothing')).toBe('404 RESOURCE_NOT_FOUND');
    expect(await verdict('/auth/organization/erase', tenantId)).toBe('404 RESOURCE_NOT_FOUND');
  });

  it("lets ObjectStack's client remove an organization only while nothing would be lost", async () => {
    const client = new ObjectStackClient({ baseUrl: app.url, token: api.token, logger: QUIET });
    const [empty, manned] = [await organization(app, 'empty'), await organization(app, 'manned')];
    await app.member({ organizationId: manned });
    await expect(client.organizations.delete(manned)).rejects.toMatchObject({
      code: 'DESTRUCTIVE_CHANGE',
    });
    await client.organizations.delete(empty);
    expect(await api.get('/auth/organization/list-removed')).toMatchObject([{ id: empty }]);
    expect(await restore(app, empty)).toBe('200');
  });

  it('erases the account of someone whose two organizations are erased at once', async () => {
    const ids = [await organization(app, 'left'), await organization(app, 'right')];
    const both = await app.member({ organizationId: ids[0] });
    await join(app, both, ids[1]);
    for (const organizationId of ids) {
      await app.member({ organizationId });
      await removeOrganization(api, organizationId);
    }
    await Promise.all(ids.map((id) => eraseOrganization(app, id)));
    expect(tracesOf(app, [both.id, both.email])).toEqual([]);
  });

  it('tells its history from the shared one, where an object has left tenancy or is retired', async () => {
    const id = await organization(app, 'writer');
    const admin = await app.member({ organizationId: id, role: 'admin' });
    const shared = { tenancy: { enabled: false }, sharingModel: 'public_read_write' };
    await api.createPackage({
      id: 'com.test.board',
      objects: [{ ...NOTE, ...shared, name: 'post' }],
      permissions: [{ name: 'poster', isDefault: true, objects: { post: ALL } }],
    });
    const post = await admin.create('post', { name: 'for all' });
    const { commitId } = await api.ok('DELETE', '/packages/com.test.board');
    await api.save('object', { ...NOTE, name: 'rate' });
    const rate = await admin.create('rate', { name: 'our first rate' });
    await admin.update('rate', rate.id, { name: 'our second rate' });
    await admin.ok('DELETE', `/data/rate/${rate.id}`);
    await api.save('object', { ...NOTE, ...shared, name: 'rate' }, 'force=true');

    await removeOrganization(api, id);
    await eraseOrganization(app, id);
    expect(tracesOf(app, [id, admin.id, 'our first', 'our second'])).toEqual([]);
    await api.revert('com.test.board', commitId);
    expect((await api.get(`/data/post/${post.id}/history`)).entries).toMatchObject([
      { action: 'create' },
    ]);
  });

  it('cuts off an export that is under way', async () => {
    const id = await organization(app, 'reader');
    const admin = await app.member({ organizationId: id, role: 'admin' });
    await admin.create('note', { name: 'exported' });
    const { authenticator } = app.runtime.identity;
    const { authenticate } = authenticator;
    let asked = 0;
    // The first question lets the request in, and the second is that of its first chunk.
    authenticator.authenticate = async (token) => {
      if (token === admin.token && ++asked === 2) await removeOrganization(api, id);
      return authenticate.call(authenticator, token);
    };
    expect(await admin.verdict('GET', '/data/note/export')).toBe(DENIED);
    authenticator.authenticate = authenticate;
    await eraseOrganization(app, id);
  });

  it.runIf(SERVER)('takes back a long write that began before the removal', async () => {
    const id = await organization(app, 'slow');
    const admin = await app.member({ organizationId: id, role: 'admin' });
    const caller = await app.runtime.identity.authenticator.authenticate(admin.token);
    const write = app.runtime.engine.transact(caller, async (records) => {
      await records.create('note', { name: 'too late' });
      await removeOrganization(api, id);
      await new Promise((resolve) => setTimeout(resolve, 110));
    });
    await expect(write).rejects.toMatchObject({ code: 'PERMISSION_DENIED' });
    expect(tracesOf(app, ['too late'])).toEqual([]);
    await eraseOrganization(app, id);
  });

  it('goes on with an erasure that was cut off, through a rename, and lets a seed outlive its organization', async () => {
    const { a } = await twoTenants(app);
    await api.save('seed', seedOf('first'));
    await a.admin.createMany('note', Array(600).fill({ name: 'of a' }));
    await removeOrganization(api, a.id);
    const { engine } = app.runtime;
    const { eraseRows } = engine;
    const stopped = new Promise((resolve) => {
      engine.eraseRows = (...batch) => (resolve(app.runtime.close()), eraseRows(...batch));
    });
    await api.ok('POST', '/auth/organization/erase?force=true', { organizationId: a.id });
    await stopped;
    expect(app.sql("select id from note where name = 'of a'").length).toBeGreaterThan(0);
    // As after a kill, the job is still held by a node that is no more.
    app.sql("update sys_job set due_at = '9999'");
    await app.restart();
    expect(await restore(app, a.id)).toBe('409 RESOURCE_CONFLICT');
    const left = () => app.sql("select id from note where name = 'of a'").length;
    const [atFirst, { batch }] = [left(), ErasureRun.prototype];
    const title = { type: 'text', renamedFrom: 'name' };
    let rename;
    const spy = vi.spyOn(ErasureRun.prototype, 'batch').mockImplementation(async function (work) {
      if (!rename && left() < atFirst) {
        const memo = { name: 'memo', renamedFrom: 'note', fields: { title } };
        rename = { left: left(), ...(await api.save('object', memo)) };
      }
      return batch.call(this, work);
    });
    onTestFinished(() => spy.mockRestore());
    app.sql("update sys_job set due_at = '2000'");
    await untilErased(app, a.id);
    expect(rename.left).toBeGreaterThan(0);
    expect(await api.values('memo', 'title')).not.toContain('of a');
    await api.revert('com.test.notes', rename.commitId);
    expect(tracesOf(app, [a.id, a.admin.id, 'of a'])).toEqual([]);
    expect((await api.save('seed', seedOf('second'))).plan.warnings).toHaveLength(1);
  });

  it('gives it no scheduled run, and erases it when its time is up', async () => {
    const id = await organization(app, 'late');
    await api.save('flow', flow('daily', { schedule: '0 0 * * *', perOrganization: true }, []));
    await eventually(() => expect(app.sql('select id from sys_flow_schedule')).toHaveLength(1));
    await removeOrganization(api, id);
    setClock(Date.now() + 1.9 * 86_400_000);
    await eventually(async () => expect(await runsOf(api, 'daily')).not.toEqual([]));
    expect(app.sql(`select id from sys_flow_run where organization_id = '${id}'`)).toEqual([]);
    expect(await api.get('/auth/organization/list-removed')).toMatchObject([
      { id, state: 'removed' },
    ]);
    setClock(Date.now() + 0.2 * 86_400_000);
    await untilErased(app, id);
    expect(tracesOf(app, [id])).toEqual([]);
  });
});

it('does without a wall only where nothing of a removed organization would show', async () => {
  const app = await boot({ env: { OS_TENANCY_POSTURE: 'isolated' } });
  await app.operator.save('permission', { name: 'author', systemPermissions: ['manage_metadata'] });
  const [plain, maker] = [await organization(app, 'plain'), await organization(app, 'maker')];
  await (
    await app.member({ organizationId: maker, sets: ['author'] })
  ).save('dashboard', { name: 'own' });
  for (const id of [plain, maker]) await removeOrganization(app.operator, id);
  await expect(app.restart({ env: {} })).rejects.toThrow('"maker" made');
  await app.restart();
  await eraseOrganization(app, maker);
  await app.restart({ env: {} });
  expect(await restore(app, plain)).toBe('409 RESOURCE_CONFLICT');
});
