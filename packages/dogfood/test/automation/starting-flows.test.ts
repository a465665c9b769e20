import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { flow, LOG, log, loop, onTask, TASK } from '../support/flows.js';

const call = (flowName) => [['subflow', { flowName }]];
const system = (...requiredPermissions) => ({ runAs: 'system', requiredPermissions });
const set = (name, ...systemPermissions) => ({ name, objects: {}, systemPermissions });

const PACKAGE = {
  id: 'com.test.starts',
  version: '1.0.0',
  objects: [TASK, LOG],
  capabilities: [{ name: 'refund' }, { name: 'audit' }],
  permissions: [set('refunder', 'refund'), set('auditor', 'audit'), set('hr', 'manage_org_users')],
  flows: [
    flow('plain', {}, []),
    flow('lifted', {}, [log('lifted')], { runAs: 'system' }),
    flow('names_none', {}, [], system()),
    flow('named', {}, [], system('refund')),
    flow('names_two', {}, [], system('refund', 'audit')),
    flow('guarded', {}, [], { requiredPermissions: ['refund'] }),
    flow('calls_lifted', {}, call('lifted')),
    flow('calls_on', {}, [loop([1], call('calls_lifted'))]),
    flow('calls_named', {}, call('named')),
    flow('opens_lifted', {}, call('lifted'), { requiredPermissions: ['refund'] }),
    flow('triggered', onTask('delete'), []),
    flow('triggered_system', onTask('delete'), [], { runAs: 'system' }),
  ],
};
const app = await bootShared({ config: { packages: [PACKAGE] } });
const api = app.operator;
const users = {
  member: await app.member(),
  refunder: await app.member({ sets: ['refunder'] }),
  both: await app.member({ sets: ['refunder', 'auditor'] }),
  hr: await app.member({ sets: ['hr'] }),
  admin: await app.member({ role: 'admin' }),
};

it.each([
  ['plain', 'member refunder both hr admin'],
  ['lifted', 'admin'],
  ['names_none', 'admin'],
  ['named', 'refunder both admin'],
  ['names_two', 'both admin'],
  ['guarded', 'refunder both admin'],
  ['calls_lifted', 'admin'],
  ['calls_on', 'admin'],
  ['calls_named', 'refunder both admin'],
  ['opens_lifted', 'refunder both admin'],
  ['triggered', 'hr admin'],
  ['triggered_system', 'admin'],
])('lets the flow "%s" be started by: %s', async (name, allowed) => {
  for (const [who, user] of Object.entries(users)) {
    const may = allowed.split(' ').includes(who);
    const verdict = await user.verdict('POST', `/automation/${name}/trigger`, {});
    expect([who, verdict]).toEqual([who, may ? '200' : '403 PERMISSION_DENIED']);
    if (who !== 'hr' && who !== 'admin') continue;
    const { items } = await user.get('/automation');
    expect(items.find((item) => item.name === name).mayStart).toBe(may);
  }
});

it('counts a required permission as a reference', async () => {
  const { references } = await api.get('/meta/capability/audit/references');
  expect(references).toContainEqual({
    type: 'flow',
    name: 'names_two',
    path: 'requiredPermissions.1',
  });
  const plan = await api.plan('PUT', '/meta/flow/typo', flow('typo', {}, [], system('refnud')));
  expect(plan.warnings).toMatchObject([
    { code: 'unknown_reference', path: 'requiredPermissions.0' },
  ]);
});
