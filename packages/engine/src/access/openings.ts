import {
  isClockCall,
  partsOf,
  type Access,
  type Expression,
  type Operation,
  type OrganizationAccess,
} from '@objectsmith/core';
import { and, column, oneOf, or, type Predicate } from '@objectsmith/driver-sql';
import type { ObjectModel } from '../model/object-model.js';
import { userIn } from '../model/record-scope.js';
import type { Schema } from '../model/schema.js';
import type { Calendar } from '../query/calendar.js';
import type { TrueTerms } from '../query/true-terms.js';
import { compileOrDeny, readsOrganization } from './row-rule.js';
import type { Opening, ShareSource } from './share-source.js';

/** A caller, with what it takes to turn conditions into predicates for them. */
export interface Viewer {
  access: Access;
  schema: Schema;
  now: Date;
  terms: TrueTerms;
  calendar: Calendar;
  setting: { shares: readonly ShareSource[]; isOnlyTenant: boolean };
  zoneIn(organizationId: string): string;
}

/** The records that an opening opens. */
export function rowsOf({ where, link }: Opening): Predicate {
  return and(where, link);
}

/** What opens an object's records to a user, in some organizations where they hold the same. */
export function openingsOf(
  viewer: Viewer,
  model: ObjectModel,
  part: OrganizationAccess,
  homes: readonly string[] | undefined,
  operation: Exclude<Operation, 'create'>,
): Opening[] {
  const { access, schema, terms, calendar } = viewer;
  if (!access.user) return [];
  const organizationIds = homes ?? [part.organizationId];

  function rowsWhere(condition: Expression): Predicate {
    const parts = partsOf(condition);
    let { now } = viewer;
    // Asking the calendar ends these policies when the answer would change.
    for (const call of parts.filter(isClockCall)) {
      now = calendar.now(call.kind === 'call' && call.name === 'now' ? 'moment' : 'day');
    }
    function compileIn(id: string): Predicate {
      const viewpoint = { user: userIn(access, id), now, timeZone: viewer.zoneIn(id) };
      return compileOrDeny(condition, model, viewpoint, terms);
    }
    const differs = parts.some(readsOrganization);
    if (!differs || organizationIds.length === 1) return compileIn(part.organizationId);
    const home = column('organization_id');
    return or(...organizationIds.map((id) => and(oneOf(home, [id]), compileIn(id))));
  }

  const { registry } = schema;
  const userId = access.user.id;
  const outlook = { registry, object: model, userId, part, organizationIds, rowsWhere };
  return viewer.setting.shares.flatMap((source) => source.openings(outlook, operation));
}
