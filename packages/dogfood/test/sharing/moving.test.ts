import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { exportFrom, importInto, WALLED } from '../support/archives.js';
import { reportsTo, rule, SALES, seenBy, share } from '../support/sharing.js';

const records = [
  { id: 'sales', name: 'Sales' },
  { id: 'emea', name: 'EMEA', parent_business_unit_id: 'sales' },
  { id: 'closed', name: 'Closed' },
];
const manifest = {
  ...SALES,
  version: '1.0.0',
  data: [{ object: 'sys_business_unit', externalId: 'id', records }],
  sharingRules: [
    rule('by_unit', 'unit_and_subordinates', 'sales', { condition: 'name == "unit"' }),
    rule('by_team', 'team', 'crew', { condition: 'name == "team"' }),
  ],
};

it("opens the same records after a tenant's move: over seeded units, and under new ids", async () => {
  const config = { packages: [manifest] };
  const source = await boot({ config, server: null });
  const api = source.operator;
  const [owner, report] = [await source.member(), await source.member()];
  const reader = await source.member({ sets: ['read_own_and_reports'] });
  await reportsTo(api, report, reader);
  await api.ok('DELETE', '/data/sys_business_unit/closed');
  await api.create('sys_business_unit_member', { business_unit_id: 'emea', user_id: reader.id });
  await api.create('sys_team', { id: 'crew', name: 'Crew' });
  await api.create('sys_team_member', { team_id: 'crew', user_id: reader.id });
  await report.create('deal', { name: 'report' });
  const named = ['share', 'gone', 'unit', 'team', 'user', 'private'].map((name) => ({ name }));
  const [shared, gone] = await owner.createMany('deal', named);
  for (const deal of [shared, gone]) await share(owner, deal, reader);
  await owner.ok('DELETE', `/data/deal/${gone.id}`);
  const { file } = await exportFrom(source, 'default', {}, null);
  const opened = ['report', 'share', 'team', 'unit', 'user'];

  const target = await boot({ config });
  const { userId: operatorId } = await api.get('/auth/me/permissions');
  for (const [name, id] of Object.entries({ user: reader.id, boss: operatorId })) {
    const condition = `name == "${name}"`;
    await target.operator.save('sharing_rule', rule(`by_${name}`, 'user', id, { condition }));
  }
  const { userId: to } = await target.operator.get('/auth/me/permissions');
  expect((await importInto(target, file, {}, {})).outdated).toEqual([
    { type: 'sharing_rule', name: 'by_boss', from: operatorId, to },
  ]);
  await target.restart({ config: { packages: [{ ...manifest, version: '1.1.0' }] } });
  const moved = await target.signIn(reader.email);
  expect(await seenBy(moved)).toEqual(opened);
  expect(await seenBy(moved, 'sys_business_unit')).toEqual(['EMEA', 'Sales']);
  expect(target.sql('select id from sys_record_share')).toHaveLength(1);

  await target.restart({ env: WALLED, config: {} });
  const { organization, hasNewIds } = await importInto(target, file, {
    joinExisting: true,
    slug: 'copy',
  });
  const copy = await target.signIn(reader.email);
  await copy.ok('POST', '/auth/organization/set-active', { organizationId: organization.id });
  expect([hasNewIds, await seenBy(copy)]).toEqual([true, opened]);
});
