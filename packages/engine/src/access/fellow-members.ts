import { ExpressionError, FELLOW_MEMBERS, present, type Value } from '@objectsmith/core';
import { column, oneOf, type Predicate } from '@objectsmith/driver-sql';
import { isList, USER_OBJECT } from '@objectsmith/spec';
import { mismatched, sortOf } from '../compile/compiler.js';
import type { Schema } from '../model/schema.js';
import type { Term } from '../query/term.js';

/** Whether a field names a member of an organization. The database looks that up for each row, so no list is read. */
export function namesFellowMember(
  subject: Term,
  organizationId: Value,
  schema: Pick<Schema, 'find'>,
): Predicate {
  if (isList(subject.rules)) throw misusedFellowMembers();
  if (sortOf(subject) !== 'text') throw mismatched(subject);
  const { table, key } = present(schema.find(USER_OBJECT)?.system?.homes, 'the table of members');
  const where =
    typeof organizationId === 'string' && oneOf(column('organization_id'), [organizationId]);
  return { kind: 'related', subject: subject.operand, table, key, where };
}

export function misusedFellowMembers(): ExpressionError {
  return new ExpressionError(
    `${FELLOW_MEMBERS} can only be asked for the one user that a field names, as in owner_id in ${FELLOW_MEMBERS}.`,
  );
}
