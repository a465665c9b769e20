import { ObjectsmithError, parseFilter, present, type Filter } from '@objectsmith/core';
import { and, column, oneOf, type Predicate } from '@objectsmith/driver-sql';
import { fieldTraits, isList, isSortable, LIMITS, type Json, type Query } from '@objectsmith/spec';
import type { Policy } from '../access/policy.js';
import { namedPath, readableRows, type Place } from '../access/reach.js';
import type { Standing } from '../access/standing.js';
import type { ObjectModel } from '../model/object-model.js';
import type { FieldPath } from '../model/paths.js';
import type { ReadContext } from '../record-context.js';
import { bindFilter } from './bind-filter.js';
import type { Calendar } from './calendar.js';
import { childLink } from './child-link.js';
import { search } from './search.js';
import { SeenTerms } from './seen-terms.js';
import type { Term } from './term.js';

/** The records that a query asks about, and the way to name their fields. */
export interface Criteria {
  policy: Policy;
  /** The standings whose records can match. */
  standings: readonly Standing[];
  where: Predicate;
  terms: SeenTerms;
  /** A further filter on the same records. */
  bind(filter: Json): Predicate;
  /** A field or a path that the caller may read. */
  path(name: string, code: 'INVALID_FIELD' | 'INVALID_SORT'): FieldPath;
  /** A field or a path with a single plain value, to sort, group or aggregate by. */
  plainTerm(name: string, code: 'INVALID_FIELD' | 'INVALID_SORT'): Term;
}

/** Checks a query's filter and search against what the caller may read. */
export function criteriaOf(context: ReadContext, object: string, query: Query): Criteria {
  const { policies } = context;
  const policy = policies.of(context.schema.serve(object));
  const { model } = policy;
  policy.demand('read');

  const terms = new SeenTerms(policies, context.now);
  function bindFor(place: Place, filter: Filter, depth: number): Predicate {
    return bindFilter(
      filter,
      (name) => terms.of(namedPath(name, place, policies), 'INVALID_FILTER'),
      calendarOf(context, place.policy.model, query.timeZone),
      ({ name, where }) => {
        if (depth >= LIMITS.pathHops) {
          const message = `"$some" and "$none" go at most ${LIMITS.pathHops} deep.`;
          throw new ObjectsmithError('INVALID_FILTER', message);
        }
        const link = childLink(name, place.policy.model, context.schema);
        const child = policies.of(link.model);
        const inner = { policy: child, standings: child.permitted('read') };
        const { storage } = child.field(link.field.name, inner.standings);
        return {
          kind: 'related',
          subject: column('id'),
          table: link.model.table,
          key: present(storage, "a lookup's column").column,
          where: and(readableRows(link, policies), bindFor(inner, where, depth + 1)),
        };
      },
    );
  }

  const filter = parseFilter(query.where ?? {});
  const only = policy.standingIn(pinnedOrganization(filter));
  const standings = only ? [only] : policy.permitted('read');
  const where = and(
    bindFor({ policy, standings }, filter, 0),
    search(query.search ?? '', model, standings, context.wordOption),
    query.may === undefined || policy.rows(query.may),
    query.memberOf === undefined || membersOf(context, model, query.memberOf),
  );
  const path: Criteria['path'] = (name, code) =>
    namedPath(name, { policy, standings }, policies, code);
  return {
    policy,
    standings,
    where,
    terms,
    bind: (further) => bindFor({ policy, standings }, parseFilter(further), 0),
    path,
    plainTerm(name, code) {
      const term = terms.of(path(name, code), code);
      if (isSortable(term.rules)) return term;
      const { holds, label } = fieldTraits(term.rules);
      const what =
        holds === 'any' || isList(term.rules) ? 'a list or JSON' : `a ${label.toLowerCase()}`;
      throw new ObjectsmithError(
        code,
        `"${name}" holds ${what}, which has no order and forms no groups.`,
      );
    },
  };
}

/** The size of a page. */
export function pageSize({ limit }: Query, fallback: number): number {
  if (limit === undefined || limit <= LIMITS.records) return limit ?? fallback;
  throw new ObjectsmithError('INVALID_REQUEST', `A page holds at most ${LIMITS.records} records.`);
}

/** The calendar of one query. */
function calendarOf(
  { policies, now }: ReadContext,
  model: ObjectModel,
  named: string | undefined,
): Calendar {
  return {
    named,
    now: () => now,
    zones: () =>
      model.tenanted
        ? policies.calendar.zones()
        : [{ timeZone: policies.zoneIn(null), where: true }],
  };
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
