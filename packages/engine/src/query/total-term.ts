import { ObjectsmithError } from '@objectsmith/core';
import type { Aggregate } from '@objectsmith/driver-sql';
import { fieldTraits, type Query } from '@objectsmith/spec';
import { aggregateTerm, type Term } from './term.js';

/** The term of an aggregation that a caller asks for, with that of its field. */
export function totalTerm(
  { function: work, field, alias }: NonNullable<Query['aggregations']>[number],
  termOf: (field: string) => Term,
): Term & { operand: Aggregate; of: Term | undefined } {
  const of = field === undefined || field === '*' ? undefined : termOf(field);
  if (!of && work !== 'count') {
    throw new ObjectsmithError('INVALID_REQUEST', `"${work}" needs a "field".`);
  }
  if (of && (work === 'sum' || work === 'avg') && fieldTraits(of.rules).holds !== 'number') {
    throw new ObjectsmithError(
      'INVALID_FIELD',
      `"${work}" needs a number, and "${of.name}" is a ${of.rules.type} field.`,
    );
  }
  return { ...aggregateTerm(alias, work, of), of };
}
