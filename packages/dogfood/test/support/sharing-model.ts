/** What sharing is meant to do, with no pairs, no SQL and nothing kept. Each organization has a chart of its own. */
export function mayReach(world, user, deal, operation) {
  const chart = world.charts.get(deal.organization_id);
  if (!chart.members.has(user)) return false;
  const { managers, units, unitMembers, teamMembers, sets, auditors } = chart;
  const isAbove = (manager, member) =>
    managers.has(member) &&
    (managers.get(member).manager_id === manager ||
      isAbove(manager, managers.get(member).manager_id));
  const unitsOf = (member) =>
    unitMembers
      .filter(({ user_id }) => user_id === member)
      .map((each) => units.get(each.business_unit_id));
  const liesIn = (unit, test, below) =>
    unit?.active === true &&
    (test(unit) || (below && liesIn(units.get(unit.parent_business_unit_id), test, below)));
  const isIn = (member, test, below) => unitsOf(member).some((unit) => liesIn(unit, test, below));
  const isMine = (unit) => unitsOf(user).includes(unit);

  const scopes = {
    own_and_reports: () => isAbove(user, deal.owner_id),
    unit: () => isIn(deal.owner_id, isMine, false),
    unit_and_below: () => isIn(deal.owner_id, isMine, true),
    org: () => true,
  };
  const recipients = {
    user: (value) => value === user,
    position: () => auditors.some(({ user_id }) => user_id === user),
    field: (value) => [deal[value]].flat().includes(user),
    team: () => teamMembers.some(({ user_id }) => user_id === user),
    business_unit: (value) => isIn(user, (unit) => unit.external_id === value, false),
    unit_and_subordinates: (value) => isIn(user, (unit) => unit.external_id === value, true),
  };
  const suffices = (level) => operation === 'read' || (operation === 'edit' && level === 'edit');
  const holds = (scope) =>
    sets.some(
      ({ user_id, permission_set }) =>
        user_id === user &&
        permission_set === `${operation === 'read' ? 'read' : 'write'}_${scope}`,
    );

  const isOpen =
    deal.owner_id === user ||
    Object.entries(scopes).some(([scope, covers]) => holds(scope) && covers()) ||
    [...world.rules.values()].some(
      ({ active, accessLevel, sharedWith: { type, value }, condition }) =>
        active &&
        suffices(accessLevel) &&
        CONDITIONS[condition](deal, user) &&
        recipients[type](value),
    ) ||
    world.shares.some(
      (share) =>
        share.record_id === deal.id && share.recipient_id === user && suffices(share.access_level),
    );
  return isOpen && (operation === 'read' || mayReach(world, user, deal, 'read'));
}

export const CONDITIONS = {
  true: () => true,
  'region == "north"': ({ region }) => region === 'north',
  'amount > 5 && region != "north"': ({ amount, region }) => amount > 5 && region !== 'north',
  'approver != current_user.id && amount < 3': ({ approver, amount }, user) =>
    approver !== user && amount < 3,
};
