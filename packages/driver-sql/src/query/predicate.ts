import type { AggregateFunction } from '@objectsmith/spec';
import type { SqlValue } from '../connection.js';
import type { TextMatch } from '../dialect.js';
import type { ColumnType } from '../schema/specs.js';
import type { Sought } from '../search/search-pattern.js';
import type { Calculation } from './calculations.js';

/** `of` is absent for a count of rows. With a `scale`, a sum is exact to that many decimals. */
export interface Aggregate {
  kind: 'aggregate';
  function: AggregateFunction;
  of?: Operand;
  scale?: number;
  /** For a count: equal values count as one. */
  isDistinct?: boolean | undefined;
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
  | { kind: 'calculation'; name: Calculation; of: readonly Operand[] }
  /** Without `otherwise` it is null where the test fails. */
  | { kind: 'choice'; when: Predicate; then: Operand; otherwise?: Operand | undefined }
  /** A value of the row of another table that has the id `through`, if that row passes `where`. */
  | { kind: 'linked'; through: Operand; table: string; where: Predicate; value: Operand }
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
  /** `anyOf` gives an `or` its `ways`. */
  | { kind: 'and' | 'or'; of: readonly Predicate[]; ways?: Ways }
  | { kind: 'not'; of: Predicate }
  | { kind: 'null'; subject: Operand }
  | { kind: 'compare'; subject: Operand; comparison: Comparison; other: Operand }
  /** The subject comes after the value in a sort by it. */
  | { kind: 'follows'; subject: Operand; descending: boolean; value: string | number }
  | ({ kind: 'in' | 'listHolds'; subject: Operand; values: readonly SqlValue[] } & Lasting)
  | { kind: 'text'; subject: Operand; match: TextMatch; text: string }
  /** One of the subjects has the letters. `holdsWord` makes these. */
  | ({ kind: 'search'; subjects: readonly Operand[] } & Sought)
  /** Some row of another table passes `where`, whatever this row holds. */
  | { kind: 'exists'; table: string; where: Predicate }
  | Related;

interface Lasting {
  /** All the texts that pass, where many statements will ask for the same ones. A scan may test these instead. */
  lasting?: readonly SqlValue[] | undefined;
}

/** Some row of another table has the subject in its `key` column, and passes `where`. */
export interface Related extends Lasting {
  kind: 'related';
  subject: Operand;
  table: string;
  key: string;
  /** One more pair of columns that must be equal: that row's, then this one's. An index then starts with `key`. */
  alike?: readonly [string, string] | undefined;
  where: Predicate;
  /** The keys that pass are read once, and not asked for row by row. */
  isListed?: true;
  /** So many rows pass that a page is full after a few, so the keys are never all read for one. */
  isCommon?: true;
}

/** Alternatives, by how a database can find their rows. */
export interface Ways {
  /** Each has an index, and names its values. */
  few: readonly Predicate[];
  /** Each has an index, and too many values to name. A scan soon meets their rows. */
  many: readonly Predicate[];
  /** One of `many` that nearly all rows pass. It reads no column but its subject. */
  most?: Related | undefined;
  /** It takes a scan. */
  rest: Predicate;
  /** One organization has all the rows of the table. */
  isOnlyTenant: boolean;
}

/** A test or sort of a text column finds its index on every database only if it gives the type. */
export function column(name: string, type?: ColumnType): Operand {
  return { kind: 'column', name, type };
}

export function calculate(name: Calculation, ...of: Operand[]): Operand {
  return { kind: 'calculation', name, of };
}

/** A constant that says its type, as one must that is not compared with a column. */
export function constant(value: string | number): Operand {
  return calculate(typeof value === 'number' ? 'number' : 'text', { kind: 'value', value });
}

/** A null that says its type. */
export function nothing(type: 'number' | 'text'): Operand {
  return calculate(type, { kind: 'value', value: null });
}

export function choice(when: Predicate, then: Operand, otherwise?: Operand): Operand {
  if (when === true) return then;
  return when === false && otherwise ? otherwise : { kind: 'choice', when, then, otherwise };
}

/** How many parts the SQL of an operand or a stage has, or one more than `most`. One that stands in several places counts in each. */
export function countParts(whole: { kind: string }, most: number): number {
  const waiting: unknown[] = [whole];
  let count = 0;
  while (waiting.length > 0 && count <= most) {
    const part = waiting.pop();
    if (typeof part !== 'object' || part === null) continue;
    if ('kind' in part) count++;
    for (const member of Object.values(part)) waiting.push(member);
  }
  return count;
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

/** The tests that all have to hold. */
export function conjunctsOf(test: Predicate): Predicate[] {
  return typeof test === 'object' && test.kind === 'and' ? test.of.flatMap(conjunctsOf) : [test];
}

function join(kind: 'and' | 'or', predicates: Predicate[]): Predicate {
  const neutral = kind === 'and';
  if (predicates.includes(!neutral)) return !neutral;
  const of = predicates.filter((predicate) => predicate !== neutral);
  return of.length > 1 ? { kind, of } : (of[0] ?? neutral);
}
