import { scopesOf, type Operation } from '@objectsmith/core';
import { and, column, oneOf, type Predicate, type Store } from '@objectsmith/driver-sql';
import type { OpenedRecord, Opening, Outlook } from '@objectsmith/engine';
import { MEMBERS, USERS } from '@objectsmith/identity';
import type { Opener } from '@objectsmith/spec';
import { is, leadsTo, ofUnits, unitsOf } from './organization/groups.js';
import { MANAGER_PAIRS } from './tables.js';

type Asker = Pick<Outlook, 'object' | 'userId' | 'part' | 'organizationIds'>;

const OWNERS = {
  own_and_reports: 'those who report to the user, at any level',
  unit: "the members of the user's business units",
  unit_and_below: "the members of the user's business units, and of those below them",
  org: 'everyone in the organization',
};

/** The records whose owners count as the user, by `readScope` or `writeScope`. */
export function scopeOpenings(asker: Asker, operation: Operation): Opening[] {
  const { object, userId, part } = asker;
  const key = operation === 'read' ? 'readScope' : 'writeScope';
  return scopesOf(part, object, operation).map((scope) => ({
    link: linkOf(scope, asker),
    where: true,
    describe(store, record) {
      if (scope === 'own_and_reports' && record) return throughManager(store, userId, record);
      const detail = `The ${key} "${scope}" opens the records of ${OWNERS[scope]}.`;
      return { kind: 'scope', name: scope, detail };
    },
  }));
}

function linkOf(
  scope: keyof typeof OWNERS,
  { object, userId, organizationIds }: Asker,
): Opening['link'] {
  /** Someone's manager in one organization is nothing to them in another. */
  function ownerIn(table: string, key: string, where: Predicate): Opening['link'] {
    const home = oneOf(column('organization_id'), organizationIds);
    return {
      ...leadsTo('owner_id', table, key, and(home, where)),
      alike: organizationIds.length > 1 ? ['organization_id', 'organization_id'] : undefined,
    };
  }
  if (scope === 'org') return object.tenanted || ownerIn(MEMBERS.name, 'user_id', true);
  if (scope === 'own_and_reports') return ownerIn(MANAGER_PAIRS.name, 'below', is('above', userId));
  const { table, where } = ofUnits(unitsOf(userId), { below: scope === 'unit_and_below' });
  return ownerIn(table, 'user_id', where);
}

async function throughManager(
  store: Store,
  userId: string,
  { organizationId, ownerId }: OpenedRecord,
): Promise<Opener> {
  const above = await store
    .table(MANAGER_PAIRS)
    .find({ organizationId, below: ownerId ?? '' }, { orderBy: ['levels'] });
  const managers = above.map((pair) => pair.above);
  const chain = [ownerId ?? '', ...managers.slice(0, managers.indexOf(userId) + 1)];
  const users = await store.table(USERS).find({ id: chain }, { only: ['id', 'name', 'email'] });
  const [owner, ...others] = chain.map((id) => {
    const user = users.find((each) => each.id === id);
    return user?.name === '' ? user.email : (user?.name ?? id);
  });
  const detail = `Its owner ${String(owner)} reports to ${others.join(', who reports to ')}, whose scope is "own_and_reports".`;
  return { kind: 'manager', name: userId, detail };
}
