import type { OrganizationAccess } from '@objectsmith/core';
import type { Recipient } from '@objectsmith/spec';
import { knownAs, ofTeams, ofUnits, type Memberships } from '../organization/groups.js';

/** Whom a rule is for. */
export interface Audience {
  /** Whether someone may be among them, by what they hold. */
  admits(userId: string, part: OrganizationAccess): boolean;
  /** One of which they need as well. */
  memberships?: Memberships;
  /** A field of the record that has to name them. */
  field?: string;
  text: string;
}

const ANYONE = { admits: () => true };

export function audienceOf({ type, value }: Recipient): Audience {
  switch (type) {
    case 'user':
      return { admits: (userId) => userId === value, text: 'this user' };
    case 'position':
      return {
        admits: (_, { positions }) => positions.includes(value),
        text: `the position "${value}"`,
      };
    case 'field':
      return { ...ANYONE, field: value, text: `the users in "${value}"` };
    case 'team':
      return { ...ANYONE, memberships: ofTeams(knownAs(value)), text: `the team "${value}"` };
    case 'business_unit':
    case 'unit_and_subordinates': {
      const below = type === 'unit_and_subordinates';
      const text = `the business unit "${value}"${below ? ' and those below it' : ''}`;
      return { ...ANYONE, memberships: ofUnits(knownAs(value), { below }), text };
    }
  }
}
