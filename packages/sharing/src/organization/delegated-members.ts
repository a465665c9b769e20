import type { DelegatedMembers } from '@objectsmith/identity';
import { knownAs, leadsTo, ofUnits } from './groups.js';

/** Those whom an `adminScope` covers: the members of its unit, and perhaps of the units below. */
export const delegatedMembers: DelegatedMembers = ({ businessUnit, includeSubtree }) => {
  const { table, where } = ofUnits(knownAs(businessUnit), { below: includeSubtree });
  return {
    ...leadsTo('user_id', table, 'user_id', where),
    alike: ['organization_id', 'organization_id'],
  };
};
