import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { join, twoTenants } from '../support/tenants.js';

const task = (fields) => ({ name: 'task', sharingModel: 'public_read_write', fields });
const reader = (using) => ({
  name: 'reader',
  isDefault: true,
  objects: { task: { allowRead: true } },
  rowLevelSecurity: [{ object: 'task', operation: 'select', using }],
});
const OPTIONS = [{ value: 'open' }, { value: 'done' }];

it('runs row rules in the older spelling, for the members of each record’s organization, and renames in them', async () => {
  const app = await boot({ env: { OS_TENANCY_POSTURE: 'group' } });
  const { operator } = app;
  await operator.save(
    'object',
    task({
      name: { type: 'text' },
      stage: { type: 'select', options: OPTIONS },
      agent: { type: 'user' },
      helpers: { type: 'user', multiple: true },
    }),
  );
  const rule = `name = 'a = IN' || stage = 'open' && agent IN (current_user.org_user_ids)`;
  await operator.save('permission', reader(rule));
  const { a, b } = await twoTenants(app);
  await join(app, a.member, b.id);
  await join(app, b.member, a.id);
  await a.admin.createMany('task', [
    { name: 'a = IN', stage: 'done' },
    { name: 'done', stage: 'done', agent: a.admin.id },
    { name: 'nobody’s', stage: 'open' },
    { name: 'in a', stage: 'open', agent: a.admin.id },
    { name: 'in a, by one who leaves', stage: 'open', agent: b.member.id },
  ]);
  await b.admin.create('task', { name: 'in b', stage: 'open', agent: b.member.id });
  const seen = async () => (await a.member.values('task', 'name')).sort();
  expect(await seen()).toEqual(['a = IN', 'in a', 'in a, by one who leaves', 'in b']);
  await a.admin.ok('POST', '/auth/organization/remove-member', { memberIdOrEmail: b.member.email });
  expect(await seen()).toEqual(['a = IN', 'in a', 'in b']);

  await operator.save(
    'object',
    task({
      name: { type: 'text' },
      state: {
        type: 'select',
        renamedFrom: 'stage',
        options: [{ value: 'active', renamedFrom: 'open' }, OPTIONS[1]],
      },
      assignee: { type: 'user', renamedFrom: 'agent' },
      helpers: { type: 'user', multiple: true },
    }),
  );
  expect((await operator.item('permission', 'reader')).rowLevelSecurity[0].using).toBe(
    `name = 'a = IN' || state = 'active' && assignee IN (current_user.org_user_ids)`,
  );
  expect(await seen()).toEqual(['a = IN', 'in a', 'in b']);

  for (const [using, advice] of [
    [`name = 'a' AND state = 'done'`, 'Write && in place of AND.'],
    [`name LIKE 'a%'`, 'In place of LIKE'],
    ['size(current_user.org_user_ids) > 1', 'can only be asked for the one user'],
    ['current_user.id IN current_user.org_user_ids', 'can only be asked for the one user'],
    ['helpers IN current_user.org_user_ids', 'can only be asked for the one user'],
  ]) {
    const { details } = await operator.send('PUT', '/meta/permission/reader', reader(using));
    expect(details.issues[0].message).toContain(advice);
  }
});
