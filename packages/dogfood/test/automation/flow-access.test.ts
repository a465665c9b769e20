import { describe, expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import {
  endedRuns,
  eventually,
  flow,
  LOG,
  log,
  onTask,
  output,
  runsOf,
  TASK,
  trigger,
} from '../support/flows.js';
import { join, twoTenants, WALLS } from '../support/tenants.js';

const worker = {
  name: 'worker',
  systemPermissions: ['lift'],
  objects: { task: { allowRead: true, allowCreate: true } },
  fields: { 'task.note': { readable: false } },
};
const input = (name) => ({ variables: [{ name, isInput: true }] });

describe.each(WALLS)('under %s', async (posture) => {
  const app = await bootShared({ env: { OS_TENANCY_POSTURE: posture } });
  const api = app.operator;
  await api.createPackage({ id: 'com.test.flows', objects: [TASK, LOG], permissions: [worker] });
  const { a, b } = await twoTenants(app, ['worker']);
  await join(app, b.admin, a.id, 'admin');
  await b.admin.ok('POST', '/auth/organization/set-active', { organizationId: b.id });
  const ofA = await a.admin.create('task', { title: 'of a', note: 'secret' });
  await b.admin.create('task', { title: 'of b' });
  const failure = async (...args) => (await trigger(...args)).body.error?.message;

  describe.each(['user', 'system'])('a run as %s', (runAs) => {
    it('reads its own organization only, although its user belongs to two', async () => {
      const all = [['get_record', { objectName: 'task', multi: true, outputVariable: 'all' }]];
      await api.save('flow', flow('read', {}, all, { runAs, ...output('all') }));
      const { output: result } = (await trigger(b.admin, 'read')).body.data;
      expect(result.all.map(({ title }) => title)).toEqual(['of b']);
    });

    it("answers for another's record as for one that does not exist", async () => {
      await api.save(
        'flow',
        flow('point', {}, [log('', { task: '{id}' })], { runAs, ...input('id') }),
      );
      const foreign = await failure(b.admin, 'point', { id: ofA.id });
      expect(foreign).toContain('task');
      expect(foreign.replace(ofA.id, 'none')).toBe(await failure(b.admin, 'point', { id: 'none' }));
    });

    it('chooses no id, since a clash would show that another has it', async () => {
      await api.save(
        'flow',
        flow('pick', {}, [log('', { id: '{id}' })], { runAs, ...input('id') }),
      );
      expect(await failure(b.admin, 'pick', { id: 'mine' })).toContain('the server chooses');
    });

    it('creates no record in another organization', async () => {
      await api.save('flow', flow('plant', {}, [log('', { organization_id: a.id })], { runAs }));
      expect(await failure(b.admin, 'plant')).toContain('its own organization only');
    });
  });

  it("has its user's permissions, or all of them as the system", async () => {
    await api.save('flow', flow('mine', {}, [log('mine')]));
    const lifted = { runAs: 'system', requiredPermissions: ['lift'] };
    await api.save('flow', flow('lifted', {}, [log('lifted')], lifted));
    expect((await trigger(a.member, 'mine')).code).toBe('FLOW_FAILED');
    expect((await trigger(a.member, 'lifted')).status).toBe(200);
    expect(await a.admin.values('log', 'line')).toEqual(['lifted']);
    expect([(await runsOf(a.admin, 'lifted')).length, await runsOf(b.admin, 'lifted')]).toEqual([
      1,
      [],
    ]);
  });

  it('keeps a hidden field from a run as its user, and a record flow from a member’s hand', async () => {
    const copy = [['assignment', { assignments: { copy: '{record.note}' } }]];
    await api.save('flow', flow('peek', onTask('create'), copy, { runAs: 'user' }));
    await a.member.create('task', {});
    expect(await endedRuns(a.admin, 'peek')).toMatchObject([
      { status: 'failed', error: expect.stringContaining('"note" is hidden') },
    ]);
    expect((await trigger(a.member, 'peek')).code).toBe('PERMISSION_DENIED');
    await api.ok('DELETE', '/meta/flow/peek');
  });

  it('refuses a schedule in no organization that creates records in none, through a subflow too', async () => {
    const nightly = { schedule: '0 3 * * *' };
    await api.save('flow', flow('inner', {}, [log('')]));
    for (const node of [log(''), ['subflow', { flowName: 'inner' }]]) {
      const { status, details } = await api.send(
        'PUT',
        '/meta/flow/gap',
        flow('gap', nightly, [node]),
      );
      expect([status, details.issues.map(({ code }) => code)]).toEqual([
        422,
        ['organization_required'],
      ]);
    }
  });

  it('stays in no organization when a run in none sets it off', async () => {
    const objects = [
      { name: 'rate', tenancy: { enabled: false }, fields: { n: { type: 'number' } } },
    ];
    const onRate = { objectName: 'rate', triggerType: 'record-after-create' };
    const flows = [
      flow('fetch', { schedule: '* * * * * *' }, [
        ['create_record', { objectName: 'rate', fields: {} }],
      ]),
      flow('heard', onRate, []),
    ];
    await api.createPackage({ id: 'com.test.rates', objects, flows });
    await eventually(async () => expect(await runsOf(api, 'heard')).not.toEqual([]));
    await api.ok('PATCH', '/packages/com.test.rates/disable');
    expect(await runsOf(a.admin, 'heard')).toEqual([]);
  });

  it('runs a schedule in each organization, or in none, where it reads no tenant', async () => {
    const schedule = '* * * * * *';
    const tasks = ['get_record', { objectName: 'task', multi: true, outputVariable: 'all' }];
    const flows = [
      flow('each', { schedule, perOrganization: true }, [tasks, log('each {size(all) > 0}')]),
      flow('none', { schedule }, [tasks, log('none {size(all)}', { organization_id: 'a' })]),
    ];
    await api.createPackage({ id: 'com.test.timed', flows });
    const lines = async (who, id) =>
      new Set(await who.values('log', 'line', { where: { organization_id: id } }));
    await eventually(async () => {
      expect([...(await lines(a.admin, a.id))]).toEqual(
        expect.arrayContaining(['each true', 'none 0']),
      );
      expect(await lines(b.admin, b.id)).toEqual(new Set(['each true']));
      expect(await api.values('log', 'line')).toContain('each false');
    });
    expect(await runsOf(a.admin, 'none')).toEqual([]);
    expect(await runsOf(api, 'none')).not.toEqual([]);
  });
});
