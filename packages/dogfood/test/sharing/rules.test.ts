import { ObjectStackClient } from '@objectstack/client';
import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { setClock } from '../support/clock.js';
import { eventually } from '../support/flows.js';
import { DEAL, reportsTo, rule, SALES, seenBy, share } from '../support/sharing.js';

const app = await bootShared();
const api = app.operator;
await api.createPackage(SALES);
const [owner, ann, bob] = [await app.member(), await app.member(), await app.member()];
const [small, big] = await owner.createMany('deal', [
  { name: 'small', amount: 5, approver: bob.id },
  { name: 'big', amount: 500, watchers: [ann.id] },
]);
await api.create('sys_team', { id: 'crew', name: 'Crew' });
for (const { id } of [ann, bob]) {
  await api.create('sys_team_member', { team_id: 'crew', user_id: id });
}

const IN_SALES = `package=${SALES.id}`;
const undo = async () => api.revert(SALES.id, (await api.commits(SALES.id))[0].id);
const moves = async (...request) =>
  (await api.plan(...request)).access.map(
    ({ change, operation, users, rule = 'scope' }) => `${users} ${change} ${operation} by ${rule}`,
  );
const put = (item) => ['PUT', `/meta/sharing_rule/${item.name}?${IN_SALES}`, item];
const issues = async (...request) =>
  (await api.send(...request)).details?.issues?.map(({ path, code }) => `${path} ${code}`);

it('plans who gains and loses by a rule, explains it, and undoes it', async () => {
  const large = rule('large', 'team', 'crew', { condition: 'amount > 100' });
  expect((await api.plan(...put(large))).access).toEqual([
    {
      kind: 'rows',
      name: 'deal',
      operation: 'read',
      change: 'gain',
      rule: 'large',
      users: 2,
      organizations: 1,
    },
  ]);
  await api.ok(...put(large));
  expect(await seenBy(ann)).toEqual(['big']);
  const question = { object: 'deal', operation: 'read', recordId: big.id };
  expect((await ann.ok('POST', '/security/explain', question)).layers[2]).toMatchObject({
    verdict: 'grants',
    openedBy: [{ kind: 'rule', name: 'large' }],
  });
  const inGeneral = async (user) =>
    (await user.ok('POST', '/security/explain', { object: 'deal', operation: 'read' })).layers[2];
  expect((await inGeneral(ann)).openedBy).toMatchObject([{ name: 'large' }]);
  expect(await inGeneral(owner)).not.toHaveProperty('openedBy');

  const changed = (keys) => moves(...put({ ...large, ...keys }));
  expect([
    await changed({ label: 'Large deals' }),
    await changed({ accessLevel: 'edit' }),
    await changed({ active: false }),
    await changed({ condition: 'amount > 1' }),
    await changed({ sharedWith: { type: 'user', value: ann.id } }),
    await moves('DELETE', '/meta/sharing_rule/large'),
  ]).toEqual([
    [],
    ['2 gain edit by large'],
    ['2 lose read by large'],
    ['2 gain read by large', '2 lose read by large'],
    ['1 lose read by large'],
    ['2 lose read by large'],
  ]);
  await undo();
  expect(await seenBy(ann)).toEqual([]);
});

it('saves, lists and deletes a rule through the published client', async () => {
  const { rules } = new ObjectStackClient({ baseUrl: app.url, token: api.token }).shares;
  const given = { name: 'theirs', object: 'deal', recipientType: 'team', recipientId: 'crew' };
  const criteria = { amount: { $gt: 100 }, $or: [{ name: { $in: ['big'] } }, { region: 'a"b' }] };
  const { commitId, plan, ...saved } = await rules.save({ ...given, criteria });
  expect(saved).toMatchObject({ object_name: 'deal', recipient_id: 'crew', access_level: 'read' });
  expect([commitId, plan.access]).toMatchObject([expect.any(String), [{ rule: 'theirs' }]]);
  expect(await seenBy(ann)).toEqual(['big']);
  expect(await rules.get(saved.id)).toEqual(saved);
  expect(await rules.list({ object: 'deal', activeOnly: true })).toEqual([saved]);
  expect(await rules.list({ object: 'line' })).toEqual([]);

  for (const keys of [
    {},
    { criteria: {} },
    { criteria: { name: { $ne: 'big' } } },
    { criteria: { approver: '{current_user_id}' } },
    { criteria: { 'amount > 0 || record.name': 'x' } },
    { criteria, activ: false },
  ]) {
    const { status } = await api.send('POST', '/sharing/rules', { ...given, ...keys });
    expect([keys, status]).toEqual([keys, 400]);
  }
  await rules.save({ ...given, criteria, active: false });
  expect([await seenBy(ann), await rules.list({ activeOnly: true })]).toEqual([[], []]);
  expect(await rules.delete('theirs')).toMatchObject({ deleted: true });
  expect(await api.verdict('GET', '/sharing/rules/theirs')).toBe('404 RESOURCE_NOT_FOUND');
});

it('plans who gains and loses by a scope', async () => {
  await api.create('sys_user_permission_set', { user_id: ann.id, permission_set: 'read_unit' });
  const scoped = (deal) => moves('PUT', '/meta/permission/read_unit', { objects: { deal } });
  expect([
    await scoped({ readScope: 'unit_and_below' }),
    await scoped({ readScope: 'own' }),
    await scoped({ readScope: 'unit', writeScope: 'unit' }),
  ]).toEqual([
    ['1 gain read by scope'],
    ['1 lose read by scope'],
    ['1 gain delete by scope', '1 gain edit by scope'],
  ]);
});

it('refuses a rule that cannot hold, active or not', async () => {
  const refused = (type, value, keys?) => issues(...put(rule('bad', type, value, keys)));
  expect([
    await refused('user', 'x', { condition: 'amont > 1', active: false }),
    await refused('user', 'x', { condition: 'amount + 1' }),
    await refused('user', 'x', { condition: 'size(name) > 1' }),
    await refused('user', 'x', { object: 'sys_user' }),
    await refused('position', 'nobody'),
    await refused('field', 'region'),
    await refused('field', 'approver.name'),
    await refused('field', 'watchers.name'),
    await refused('field', 'aprover'),
  ]).toEqual([
    ['condition unknown_reference'],
    ['condition invalid_expression'],
    ['condition invalid_expression'],
    ['object invalid_sharing_rule'],
    ['sharedWith.value unknown_reference'],
    ...Array(3).fill(['sharedWith.value invalid_sharing_rule']),
    ['sharedWith.value unknown_reference'],
  ]);
  for (const keys of [{ condition: undefined }, { criteria: 'x' }, { accessLevel: 'full' }]) {
    expect(await api.verdict(...put(rule('bad', 'user', 'x', keys)))).toBe('422 INVALID_METADATA');
  }
  const { warnings } = await api.plan(...put(rule('idle', 'user', 'x', { object: 'line' })));
  expect(warnings).toMatchObject([{ code: 'no_effect' }]);
});

it('follows renames, holds what it names, and rests with a disabled package', async () => {
  const id = 'com.test.rules';
  const decide = rule('decide', 'field', 'approver', { condition: 'amount < 100' });
  await api.createPackage({ id, sharingRules: [decide, rule('audit', 'position', 'auditor')] });
  const { approver, amount, ...others } = DEAL.fields;
  const fields = {
    ...others,
    judge: { ...approver, renamedFrom: 'approver' },
    value: { ...amount, renamedFrom: 'amount' },
  };
  const renamed = { ...DEAL, name: 'sale', renamedFrom: 'deal', fields };
  expect(await moves('PUT', `/meta/object/sale?${IN_SALES}`, renamed)).toEqual([]);
  await api.save('object', renamed, IN_SALES);
  expect(await api.item('sharing_rule', 'decide')).toMatchObject({
    object: 'sale',
    condition: 'value < 100',
    sharedWith: { value: 'judge' },
  });
  expect(await seenBy(bob, 'sale')).toEqual(['small']);
  await undo();

  const without = { ...DEAL, fields: { ...others, amount } };
  expect([
    await issues('PUT', '/meta/object/deal?force=true', without),
    await issues('DELETE', '/meta/position/auditor'),
  ]).toEqual(Array(2).fill(['sharedWith.value unknown_reference']));

  expect(await moves('PATCH', `/packages/${id}/disable`)).toEqual(['3 lose read by decide']);
  await api.ok('PATCH', `/packages/${id}/disable`);
  expect(await seenBy(bob)).toEqual([]);
  await api.ok('DELETE', `/packages/${id}`);
});

it('opens nothing by a faulty rule that an older database holds, and lets all else change', async () => {
  const id = 'com.test.older';
  const stored = {
    unknown: { condition: 'colour != "red"' },
    unparsed: { condition: 'amount >' },
    uncompiled: { condition: 'size(name) > 1' },
    unconditional: { condition: undefined },
    misspelt: { criteria: { amount: 0 } },
    astray: { object: 'nothing' },
  };
  const named = (name, keys?) => rule(name, 'user', ann.id, keys);
  await api.createPackage({ id, sharingRules: Object.keys(stored).map((name) => named(name)) });
  for (const [name, keys] of Object.entries(stored)) {
    const body = JSON.stringify(named(name, keys));
    app.sql('update sys_metadata set metadata = ? where name = ?', body, name);
  }
  await app.restart();
  expect(await seenBy(ann)).toEqual([]);

  await api.save('object', { ...DEAL, name: 'sale', renamedFrom: 'deal' }, IN_SALES);
  await undo();
  await api.ok('DELETE', `/packages/${id}`);
  await api.revert(id, (await api.commits(id))[0].id);
  expect(await api.item('sharing_rule', 'misspelt')).toHaveProperty('criteria');
  expect(await seenBy(ann)).toEqual([]);
  const rewritten = named('unknown', { condition: 'colour != "blue"' });
  expect(await api.verdict('PUT', '/meta/sharing_rule/unknown', rewritten)).toMatch(/^422/);
  await api.ok('DELETE', `/packages/${id}`);
});

it('sums all that is shared, in any order of the totals', async () => {
  const manager = await app.member({ sets: ['read_own_and_reports'] });
  await reportsTo(api, bob, manager);
  await share(owner, small, manager);
  await bob.createMany('deal', Array(3).fill({ name: 'many', amount: 1 }));
  const aggregations = [{ function: 'sum', field: 'amount', alias: 'sum' }];
  const query = { aggregations, orderBy: [{ field: 'sum' }], limit: 1 };
  expect(await manager.query('deal', query)).toEqual([{ sum: 8 }]);
  expect(await api.query('deal', query)).toEqual([{ sum: 508 }]);
});

it('counts for a manager to whom nearly everyone reports', async () => {
  await api.save('object', { ...DEAL, name: 'task' });
  const objects = { task: { allowRead: true, readScope: 'own_and_reports' } };
  await api.save('permission', { name: 'chief', objects });
  await api.save('sharing_rule', rule('tasks', 'field', 'watchers', { object: 'task' }));
  const chief = await app.member({ sets: ['chief'] });
  await reportsTo(api, owner, chief);
  const others = [ann.id, null, chief.id].flatMap((owner_id) => [
    { owner_id },
    { owner_id, watchers: [chief.id] },
  ]);
  await api.createMany('task', [...others, ...Array(100).fill({ owner_id: owner.id })]);
  const crowd = Array.from(
    { length: 200 },
    (_, at) => `('${chief.organizationId}', '${chief.id}', 'x${at}', 1)`,
  );
  app.sql(`insert into sys_manager_pair (organization_id, above, below, levels) values ${crowd}`);
  expect((await chief.get('/data/task?top=1')).total).toBe(104);
});

it('goes by the clock: in a condition, in the window of a position, and for shares past the trash', async () => {
  const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
  const [from, until, after] = [inHours(1), inHours(2), inHours(3)];
  const window = { valid_from: from, valid_until: until };
  await api.create('sys_user_position', { user_id: ann.id, position: 'auditor', ...window });
  await api.ok(...put(rule('audit', 'position', 'auditor', { condition: 'amount > 100' })));
  const condition = `amount == 5 && now() >= timestamp("${after}")`;
  await api.ok(...put(rule('later', 'user', ann.id, { condition })));
  const seen = [await seenBy(ann)];
  for (const moment of [from, until, after]) {
    setClock(Date.parse(moment) + 1000);
    seen.push(await seenBy(ann));
  }
  expect(seen).toEqual([[], ['big'], [], ['small']]);

  await share(owner, big, ann);
  await owner.ok('DELETE', `/data/deal/${big.id}`);
  const missing = () => app.sql('select id from sys_record_share where missing_since is not null');
  setClock(inHours(2));
  await eventually(() => expect(missing()).toHaveLength(1));
  setClock(inHours(24 * 400));
  await eventually(() => expect(missing()).toEqual([]));
  expect(app.sql('select record_id from sys_record_share')).toEqual([{ record_id: small.id }]);
});
