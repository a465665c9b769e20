import {
  evaluate,
  ExpressionError,
  type Access,
  type Expression,
  type Scope,
  type Value,
} from '@objectsmith/core';
import { and, column, oneOf } from '@objectsmith/driver-sql';
import { endOf, isFormula, nameOf, ownPaths, pathsBehind, pathsReadBy } from '../model/paths.js';
import { recordScope, userIn } from '../model/record-scope.js';
import { TrueTerms } from '../query/true-terms.js';
import type { ReadContext } from '../record-context.js';

/** What a judged condition may read of its user, beside what every expression may. Parse it with these as variables. */
export const STANDING = ['role', 'roles', 'organizationId'].map((key) => `current_user.${key}`);

/** What some conditions make of one record. */
export interface Judged {
  /** Null outside tenancy. */
  organizationId: string | null;
  /** Gives nothing for a condition that cannot be worked out. */
  holds: (condition: Expression) => boolean | undefined;
}

/**
 * Works out conditions for those of some records that the caller may read, in one statement. As rules do, they see
 * the truth: a field that is hidden from the caller does not count as empty.
 */
export async function judgeRecords(
  { schema, policies, store, access, now }: ReadContext,
  object: string,
  ids: readonly string[],
  conditions: readonly Expression[],
): Promise<Map<string, Judged>> {
  const model = schema.serve(object);
  const policy = policies.of(model);
  policy.demand('read');
  if (ids.length === 0) return new Map();
  const read = conditions.flatMap((each) => pathsReadBy(each, model, schema));
  const own = ownPaths(model, model.tenanted ? ['id', 'organization_id'] : ['id']);
  const paths = [...pathsBehind([...own, ...read], schema).values()].filter(
    (path) => !isFormula(endOf(path).field),
  );
  const truth = new TrueTerms(schema, access.active?.organizationId, policies.calendar);
  const terms = paths.map((path) => ({ name: nameOf(path), term: truth.of(path) }));
  const rows = await store.records.select({
    table: model.table,
    columns: terms.map(({ term }) => term.operand),
    guard: and(policy.rows('read'), oneOf(column('id'), ids)),
  });
  return new Map(
    rows.map((row) => {
      const values = new Map(
        terms.map(({ name, term }, at) => [name, term.decode(row[at] ?? null)]),
      );
      const organizationId = (values.get('organization_id') ?? null) as string | null;
      const [user, timeZone] = [userIn(access, organizationId), policies.zoneIn(organizationId)];
      const scope = recordScope(model, (name) => values.get(name), { user, now, timeZone }, schema);
      const variable = standingIn(access, organizationId);
      const judged: Judged = {
        organizationId,
        holds: (condition) => holdsIn({ ...scope, variable }, condition),
      };
      return [values.get('id') as string, judged];
    }),
  );
}

/** The same for conditions that have no record to read. */
export function judgeAlone({ access, policies, now }: ReadContext): Judged {
  const viewpoint = { user: userIn(access, null), now, timeZone: policies.zoneIn(null) };
  return {
    organizationId: null,
    holds: (condition) =>
      holdsIn({ ...viewpoint, record: () => null, variable: standingIn(access, null) }, condition),
  };
}

function standingIn({ scope, active }: Access, home: string | null): Scope['variable'] {
  const {
    role,
    positions = [],
    organizationId,
  } = scope.find((each) => each.organizationId === home) ?? active ?? {};
  const values: Record<string, Value | undefined> = {
    'current_user.role': role,
    'current_user.roles': role ? [role, ...positions] : [...positions],
    'current_user.organizationId': organizationId,
  };
  return (name) => values[name] ?? null;
}

function holdsIn(scope: Scope, condition: Expression): boolean | undefined {
  try {
    return evaluate(condition, scope) === true;
  } catch (error) {
    if (error instanceof ExpressionError) return undefined;
    throw error;
  }
}
