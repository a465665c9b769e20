import { ObjectsmithError, parseFilter, type Filter } from '@objectsmith/core';
import { and, column, oneOf, type Predicate } from '@objectsmith/driver-sql';
import { isSortable, LIMITS, type Query } from '@objectsmith/spec';
import type { Policy } from '../access/policy.js';
import type { Standing } from '../access/standing.js';
import type { ObjectModel } from '../model/object-model.js';
import type { ReadContext } from '../record-context.js';
import { bindFilter } from './bind-filter.js';
import { fieldTerm } from './field-term.js';
import { search } from './search.js';
import type { Term } from './term.js';

/** The records that a query asks about, and the way to name their fields. */
export interface Criteria {
  policy: Policy;
  /** The standings whose records can match. */
  standings: readonly Standing[];
  where: Predicate;
  /** A field with a single plain value, to sort, group or aggregate by. */
  plainTerm(name: string, code: 'INVALID_FIELD' | 'INVALID_SORT'): Term;
}

/** Checks a query's filter and search against what the caller may read. */
export function criteriaOf(context: ReadContext, object: string, query: Query): Criteria {
  const { policies } = context;
  const policy = policies.of(context.schema.serve(object));
  const { model } = policy;
  policy.demand('read');

  const filter = parseFilter(query.where ?? {});
  const only = policy.standingIn(pinnedOrganization(filter));
  const standings = only ? [only] : policy.permitted('read');
  const where = and(
    bindFilter(filter, (name) =>
      fieldTerm(policy.field(name, standings), model, policies, 'INVALID_FILTER'),
    ),
    search(query.search ?? '', model, standings),
    query.may === undefined || policy.rows(query.may),
    query.memberOf === undefined || membersOf(context, model, query.memberOf),
  );
  return {
    policy,
    standings,
    where,
    plainTerm(name, code) {
      const term = fieldTerm(policy.field(name, standings, code), model, policies, code);
      if (isSortable(term.rules)) return term;
      throw new ObjectsmithError(
        code,
        `"${name}" holds a list or JSON, which has no order and forms no groups.`,
      );
    },
  };
}

/** The size of a page. */
export function pageSize({ limit }: Query, fallback: number): number {
  if (limit === undefined || limit <= LIMITS.records) return limit ?? fallback;
  throw new ObjectsmithError('INVALID_REQUEST', `A page holds at most ${LIMITS.records} records.`);
}

/** The records that are at home in one of the caller's organizations. */
function membersOf({ access }: ReadContext, model: ObjectModel, organizationId: string): Predicate {
  const homes = model.system?.homes;
  if (!homes) {
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      `"${model.name}" has no members. Filter it by "organization_id".`,
    );
  }
  return (
    access.scope.some((part) => part.organizationId === organizationId) && {
      kind: 'related',
      subject: column('id'),
      ...homes,
      where: oneOf(column('organization_id'), [organizationId]),
    }
  );
}

/** The organization that every match must be in, if the filter says so. */
function pinnedOrganization(filter: Filter): string | undefined {
  if (filter.kind === 'and') return filter.of.map(pinnedOrganization).find(Boolean);
  const pins =
    filter.kind === 'condition' && filter.field === 'organization_id' && filter.operator === '$eq';
  return pins && typeof filter.value === 'string' ? filter.value : undefined;
}
