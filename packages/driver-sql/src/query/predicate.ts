import type { AggregateFunction } from '@objectsmith/spec';
import type { SqlValue } from '../connection.js';
import type { TextMatch } from '../dialect.js';
import type { ColumnType } from '../schema/specs.js';
import type { Sought } from '../search/search-pattern.js';

/** `of` is absent for a count of rows. With a `scale`, a sum is exact to that many decimals. */
export interface Aggregate {
  kind: 'aggregate';
  function: AggregateFunction;
  of?: Operand;
  scale?: number;
}

/** A value that the database works out for a row. */
export type Operand =
  | { kind: 'column'; name: string; type?: ColumnType }
  | { kind: 'value'; value: SqlValue }
  /** Text with its ASCII letters in lower case. */
  | { kind: 'folded'; of: Operand }
  /** The first characters of a text. */
  | { kind: 'start'; of: Operand; characters: number }
  | { kind: 'test'; predicate: Predicate }
  | Aggregate
  | {
      kind: 'rollup';
      aggregate: Aggregate;
      table: string;
      /** Pairs of columns that must be equal: the child's, then this row's. */
      on: readonly (readonly [string, string])[];
      where: Predicate;
    };

export type Comparison = '=' | '<' | '<=' | '>' | '>=';

/** A test of a row. It is true or false, never unknown: a test of null fails, and its negation holds. */
export type Predicate =
  | boolean
  | { kind: 'and' | 'or'; of: readonly Predicate[] }
  | { kind: 'not'; of: Predicate }
  | { kind: 'null'; subject: Operand }
  | { kind: 'compare'; subject: Operand; comparison: Comparison; other: Operand }
  /** The subject comes after the value in a sort by it. */
  | { kind: 'follows'; subject: Operand; descending: boolean; value: string | number }
  | { kind: 'in' | 'listHolds'; subject: Operand; values: readonly SqlValue[] }
  | { kind: 'text'; subject: Operand; match: TextMatch; text: string }
  /** One of the subjects has the letters. `holdsWord` makes these. */
  | ({ kind: 'search'; subjects: readonly Operand[] } & Sought)
  /** Some row of another table has the subject in its `key` column, and passes `where`. */
  | { kind: 'related'; subject: Operand; table: string; key: string; where: Predicate };

/** A test or sort of a text column finds its index on every database only if it gives the type. */
export function column(name: string, type?: ColumnType): Operand {
  return { kind: 'column', name, type };
}

export function compare(subject: Operand, comparison: Comparison, value: SqlValue): Predicate {
  return { kind: 'compare', subject, comparison, other: { kind: 'value', value } };
}

/** The subject is one of the values, which may include null. */
export function oneOf(subject: Operand, values: readonly SqlValue[]): Predicate {
  const filled = values.filter((value) => value !== null);
  const [first] = filled;
  const listed =
    filled.length > 1
      ? ({ kind: 'in', subject, values: filled } as const)
      : first !== undefined && compare(subject, '=', first);
  return or(listed, filled.length < values.length && { kind: 'null', subject });
}

export function and(...predicates: Predicate[]): Predicate {
  return join('and', predicates);
}

export function or(...predicates: Predicate[]): Predicate {
  return join('or', predicates);
}

export function not(predicate: Predicate): Predicate {
  return typeof predicate === 'boolean' ? !predicate : { kind: 'not', of: predicate };
}

function join(kind: 'and' | 'or', predicates: Predicate[]): Predicate {
  const neutral = kind === 'and';
  if (predicates.includes(!neutral)) return !neutral;
  const of = predicates.filter((predicate) => predicate !== neutral);
  return of.length > 1 ? { kind, of } : (of[0] ?? neutral);
}
