import { ObjectsmithError } from '@objectsmith/core';
import { and, oneOf, or, type Predicate } from '@objectsmith/driver-sql';
import { leadsTo } from '@objectsmith/registry';
import { LIMITS } from '@objectsmith/spec';
import { endOf, isFormula, pathsBehind, type FieldPath } from '../model/paths.js';
import type { Hop } from '../model/schema.js';
import type { Policies } from './policies.js';
import type { Policy } from './policy.js';
import type { Standing } from './standing.js';

/** An object, with the standings whose records are asked about. */
export interface Place {
  policy: Policy;
  standings: readonly Standing[];
}

/** A path that a caller named. A field that is hidden from them is refused, at whatever hop. */
export function namedPath(
  name: string,
  { policy, standings }: Place,
  policies: Policies,
  unknown: 'INVALID_FIELD' | 'INVALID_SORT' = 'INVALID_FIELD',
): FieldPath {
  const [first = '', ...others] = name.split('.');
  const refuse = (reason: string): ObjectsmithError =>
    new ObjectsmithError(unknown, `In "${name}", ${reason}.`, { field: name });
  const path: [Hop, ...Hop[]] = [
    { model: policy.model, field: policy.field(first, standings, unknown) },
  ];
  for (const next of others) {
    const { field } = endOf(path);
    if (path.length > LIMITS.pathHops) {
      throw refuse(`more than ${LIMITS.pathHops} lookups follow each other`);
    }
    if (leadsTo(field) === undefined) {
      throw refuse(
        `"${field.name}" ${field.reference ? 'holds a list of records' : 'is no lookup'}`,
      );
    }
    const target = policies.of(policies.schema.known(field.reference));
    path.push({
      model: target.model,
      field: target.field(next, target.permitted('read'), unknown),
    });
  }
  return path;
}

/** The records of which a caller may read a field, by way of a lookup or as children. */
export function readableRows({ model, field }: Hop, policies: Policies): Predicate {
  const policy = policies.of(model);
  const former = policy.permitted('read').length > 0 ? model.system?.former : undefined;
  return or(
    policies.schema.registry.isEnabled(model.packageId) && policy.rows('read'),
    former?.fields.includes(field.name) === true && former.rows(policies.access),
  );
}

/** The same for the record that a lookup leads to. From outside tenancy, only those of the active organization count. */
export function readableBehind(lookup: Hop, next: Hop, policies: Policies): Predicate {
  return and(policies.terms.wall(lookup.model, next.model), readableRows(next, policies));
}

/**
 * The rows for which a caller may read every record on a path, and on the paths of the formulas that it leads to.
 * For the others it has no value: a formula over a part of its inputs would be a wrong one.
 */
export function withinReach(start: FieldPath, policies: Policies): Predicate {
  if (start.length === 1 && !isFormula(start[0].field)) return true;
  const tests = new Map<string, Predicate>();
  for (const path of pathsBehind([start], policies.schema).values()) {
    const test = lastHopIsOpen(path, policies);
    tests.set(JSON.stringify(test), test);
  }
  return and(...tests.values());
}

function lastHopIsOpen(path: FieldPath, policies: Policies): Predicate {
  const [first, ...others] = path.slice(0, -1);
  if (!first) return true;
  const last = endOf(path);
  const subject = policies.terms.of([first, ...others]).operand;
  const where = readableBehind(others.at(-1) ?? first, last, policies);
  return or(oneOf(subject, [null]), {
    kind: 'related',
    subject,
    table: last.model.table,
    key: 'id',
    where,
  });
}
