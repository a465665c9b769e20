import { and, column, oneOf, or, type Predicate, type Related } from '@objectsmith/driver-sql';
import { TEAM_MEMBERS, TEAMS, UNIT_MEMBERS, UNIT_PAIRS, UNITS } from '../tables.js';

/** Some rows of a table of memberships. Each has a `user_id` and an `organization_id`. */
export interface Memberships {
  table: string;
  where: Predicate;
}

/** A column holds a value. */
export function is(name: string, value: string | number): Predicate {
  return oneOf(column(name), [value]);
}

/** A row's column is the `key` of some row of another table that passes a test. */
export function leadsTo(name: string, table: string, key: string, where: Predicate): Related {
  return { kind: 'related', subject: column(name), table, key, where };
}

/** The units or teams that a rule means by a value. */
export function knownAs(value: string): Predicate {
  return or(is('id', value), is('external_id', value));
}

/** The units that a user is a member of. */
export function unitsOf(userId: string): Predicate {
  const own = leadsTo('id', UNIT_MEMBERS.name, 'business_unit_id', is('user_id', userId));
  return { ...own, alike: ['organization_id', 'organization_id'] };
}

/** The memberships of some units, and perhaps of those below them. An inactive unit has none, and hides all below it. */
export function ofUnits(units: Predicate, { below }: { below: boolean }): Memberships {
  const among = (name: string): Predicate =>
    leadsTo(name, UNITS.name, 'id', and(is('active', 1), units));
  return {
    table: UNIT_MEMBERS.name,
    where: or(
      among('business_unit_id'),
      below && leadsTo('business_unit_id', UNIT_PAIRS.name, 'below', among('above')),
    ),
  };
}

/** The memberships of some teams. */
export function ofTeams(teams: Predicate): Memberships {
  return { table: TEAM_MEMBERS.name, where: leadsTo('team_id', TEAMS.name, 'id', teams) };
}
