import {
  evaluate,
  ExpressionError,
  isFellowMembers,
  partsOf,
  pathOf,
  type Expression,
} from '@objectsmith/core';
import type { Predicate } from '@objectsmith/driver-sql';
import { fieldTraits } from '@objectsmith/spec';
import { compileCondition } from '../compile/conditions.js';
import type { ObjectModel } from '../model/object-model.js';
import { endOf, knownPath } from '../model/paths.js';
import type { Viewpoint } from '../model/record-scope.js';
import type { Term } from '../query/term.js';
import type { TrueTerms } from '../query/true-terms.js';
import { misusedFellowMembers, namesFellowMember } from './fellow-members.js';

/**
 * A row rule as a predicate for one user. It may test plain fields, of the record and of those that it
 * points at, whoever may read these. Throws an `ExpressionError` for anything else.
 */
export function compileRowRule(
  rule: Expression,
  model: ObjectModel,
  viewpoint: Viewpoint,
  terms: TrueTerms,
): Predicate {
  function term(node: Expression): Term {
    const names = pathOf(node)?.of === 'record' ? pathOf(node)?.names : undefined;
    const path = names && knownPath(names, model, terms.schema);
    const field = path && path.length === names.length ? endOf(path).field : undefined;
    if (!path || !field?.storage || !fieldTraits(field).isComparable) throw unsupported();
    return terms.of(path);
  }
  return compileCondition(rule, {
    isFormula: false,
    constant(node) {
      if (partsOf(node).some(isFellowMembers)) throw misusedFellowMembers();
      return evaluate(node, { ...viewpoint, record: () => null });
    },
    term,
    among: (field, list) =>
      isFellowMembers(list)
        ? namesFellowMember(term(field), viewpoint.user.organization_id, terms.schema)
        : undefined,
    timeZone: () => viewpoint.timeZone,
    unsupported,
  });
}

/** Whether a part of a rule means something else in each of a user's organizations. */
export function readsOrganization(part: Expression): boolean {
  return (part.kind === 'user' && part.key === 'organization_id') || isFellowMembers(part);
}

/** A rule that cannot be worked out for this user opens nothing. */
export function compileOrDeny(...rule: Parameters<typeof compileRowRule>): Predicate {
  try {
    return compileRowRule(...rule);
  } catch (error) {
    if (error instanceof ExpressionError) return false;
    throw error;
  }
}

function unsupported(): ExpressionError {
  return new ExpressionError(
    'This condition runs as SQL. It may test stored fields with ==, !=, <, <=, >, >=, in, contains, startsWith, endsWith, has and isBlank, joined by &&, || and !.',
  );
}
