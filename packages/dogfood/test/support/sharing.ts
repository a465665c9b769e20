export const ALL = { allowRead: true, allowCreate: true, allowEdit: true, allowDelete: true };

export const DEAL = {
  name: 'deal',
  fields: {
    name: { type: 'text' },
    region: { type: 'text' },
    amount: { type: 'number' },
    approver: { type: 'user' },
    watchers: { type: 'user', multiple: true },
  },
};

export const LINE = {
  name: 'line',
  sharingModel: 'controlled_by_parent',
  fields: { name: { type: 'text' }, deal: { type: 'master_detail', reference: 'deal' } },
};

export const SCOPES = ['own_and_reports', 'unit', 'unit_and_below', 'org'];

/** Private deals, which every member may work on. For each scope one set reads by it, and one writes. */
export const SALES = {
  id: 'com.test.sales',
  objects: [DEAL, LINE],
  permissions: [
    {
      name: 'staff',
      isDefault: true,
      objects: { deal: { ...ALL, allowTransfer: true, allowExport: true }, line: ALL },
    },
    ...SCOPES.flatMap((scope) => [
      { name: `read_${scope}`, objects: { deal: { readScope: scope } } },
      { name: `write_${scope}`, objects: { deal: { writeScope: scope } } },
    ]),
  ],
  positions: [{ name: 'auditor' }],
};

export const rule = (name, type, value, more = {}) => ({
  name,
  object: 'deal',
  type: 'criteria',
  condition: 'true',
  sharedWith: { type, value },
  ...more,
});

export const reportsTo = (api, user, manager) =>
  api.create('sys_reporting_line', { user_id: user.id, manager_id: manager.id });

export const share = (api, deal, user, accessLevel?) =>
  api.ok('POST', `/data/deal/${deal.id}/shares`, { recipientId: user.id, accessLevel });

/** The names of the records that someone finds. */
export const seenBy = async (api, object = 'deal') => (await api.values(object, 'name')).sort();

/** For the fixture of a format: rows in each table of sharing. */
export async function fillSharing(api, member) {
  const { userId } = await api.get('/auth/me/permissions');
  await reportsTo(api, member, { id: userId });
  await api.create('sys_business_unit', { id: 'works', name: 'Works' });
  await api.create('sys_business_unit', {
    id: 'yard',
    name: 'Yard',
    parent_business_unit_id: 'works',
  });
  await api.create('sys_business_unit_member', { business_unit_id: 'yard', user_id: member.id });
  await api.create('sys_team', { id: 'crew', name: 'Crew' });
  await api.create('sys_team_member', { team_id: 'crew', user_id: member.id });
  await api.ok('POST', '/data/shelf/top/shares', { recipientId: member.id });
}
