import { chunks, remember } from '@objectsmith/core';
import { LIMITS } from '@objectsmith/spec';
import type { SqlValue } from '../connection.js';
import type { RecordStore } from '../record-store.js';
import { finderOf } from '../search/search-pattern.js';
import { calculationResult } from './calculations.js';
import {
  choice,
  column,
  oneOf,
  type Comparison,
  type Operand,
  type Predicate,
} from './predicate.js';
import { caseForms } from './text-patterns.js';

/** A row's values by their columns. */
export type LooseRow = ReadonlyMap<string, SqlValue>;

/** Gives something for a row, by its place among the rows. */
type Reading<Value> = (row: number) => Value;
type Values = Map<SqlValue, SqlValue>;
type Of<Kind> = Extract<Predicate, { kind: Kind }>;

/**
 * Some rows of a table that need not be stored, such as its earlier or deleted ones. They are judged as
 * the database would judge them. What follows from other tables is asked there, once for all of the rows.
 */
export class LooseRows {
  readonly #asked = new Map<string, Promise<Values>>();
  /** A thousand streams may each go through a column, which is quicker where its values lie together. */
  readonly #columns = new Map<string, SqlValue[]>();
  readonly #held = new Map<string, Promise<SqlValue[]>>();
  readonly #gone = new Map<string, Promise<LooseRows>>();

  /** `lastOf` gives deleted rows of a related table, which then stand in for the missing ones. */
  constructor(
    private readonly store: RecordStore,
    private readonly table: string,
    readonly rows: readonly LooseRow[],
    private readonly lastOf: (table: string, ids: string[]) => Promise<LooseRow[]>,
  ) {}

  async test(predicate: Predicate): Promise<Reading<boolean>> {
    if (typeof predicate === 'boolean') return () => predicate;
    switch (predicate.kind) {
      case 'and':
      case 'or': {
        const tests: Reading<boolean>[] = [];
        // The wall comes first in a predicate, and seldom decides.
        for (const each of predicate.of.toReversed()) tests.push(await this.test(each));
        const decides = predicate.kind === 'or';
        return (row) => {
          for (const test of tests) if (test(row) === decides) return decides;
          return !decides;
        };
      }
      case 'not': {
        const test = await this.test(predicate.of);
        return (row) => !test(row);
      }
      case 'exists': {
        const isThere = await this.store.exists(predicate.table, predicate.where);
        return () => isThere;
      }
      case 'search': {
        const finds = finderOf(predicate);
        const texts: Reading<SqlValue>[] = [];
        for (const subject of predicate.subjects) texts.push(await this.value(subject));
        return (row) => texts.some((read) => finds(String(read(row) ?? '')));
      }
      default:
        return this.#testOf(predicate, await this.value(predicate.subject));
    }
  }

  async value(operand: Operand): Promise<Reading<SqlValue>> {
    switch (operand.kind) {
      case 'column': {
        const values = remember(this.#columns, operand.name, () =>
          this.rows.map((row) => row.get(operand.name) ?? null),
        );
        return (row) => values[row] ?? null;
      }
      case 'value':
        return () => operand.value;
      case 'folded': {
        const read = await this.value(operand.of);
        return (row) =>
          (read(row) as string | null)?.replace(/[A-Z]+/g, (upper) => upper.toLowerCase()) ?? null;
      }
      case 'test': {
        const test = await this.test(operand.predicate);
        return (row) => Number(test(row));
      }
      case 'calculation': {
        const args: Reading<SqlValue>[] = [];
        for (const each of operand.of) args.push(await this.value(each));
        return (row) =>
          calculationResult(
            operand.name,
            args.map((read) => read(row)),
          );
      }
      case 'choice': {
        const [test, then] = [await this.test(operand.when), await this.value(operand.then)];
        const otherwise = operand.otherwise && (await this.value(operand.otherwise));
        return (row) => (test(row) ? then(row) : (otherwise?.(row) ?? null));
      }
      case 'linked': {
        const { table, through, where, value } = operand;
        const idOf = await this.value(through);
        const values = await remember(this.#asked, JSON.stringify(operand), () =>
          this.#behind(table, through, choice(where, value)),
        );
        return (row) => values.get(idOf(row)) ?? null;
      }
      default: {
        // A roll-up is what the stored row has now.
        const idOf = await this.value(column('id'));
        const values = await remember(this.#asked, JSON.stringify(operand), () =>
          this.#ask(this.table, idOf, operand),
        );
        return (row) => values.get(idOf(row)) ?? null;
      }
    }
  }

  async #testOf(
    predicate: Extract<Predicate, { subject: Operand }>,
    read: Reading<SqlValue>,
  ): Promise<Reading<boolean>> {
    switch (predicate.kind) {
      case 'null':
        return (row) => read(row) === null;
      case 'compare': {
        const { comparison, other } = predicate;
        if (other.kind === 'value') return (row) => holds(read(row), comparison, other.value);
        const readOther = await this.value(other);
        return (row) => holds(read(row), comparison, readOther(row));
      }
      case 'follows':
        return (row) => holds(read(row), predicate.descending ? '<' : '>', predicate.value);
      case 'in':
      case 'listHolds': {
        const values = new Set(predicate.values.filter((value) => value !== null));
        const isAmong = (value: SqlValue): boolean => value !== null && values.has(value);
        return predicate.kind === 'in'
          ? (row) => isAmong(read(row))
          : (row) => (JSON.parse(String(read(row) ?? '[]')) as SqlValue[]).some(isAmong);
      }
      case 'text': {
        const matches = matcherOf(predicate);
        return (row) => read(row) !== null && matches(String(read(row)));
      }
      case 'related': {
        const { table, key, subject, alike, where } = predicate;
        const passes = await remember(this.#asked, JSON.stringify(predicate), () =>
          key === 'id' && !alike
            ? this.#behind(table, subject, { kind: 'test', predicate: where })
            : this.#found(predicate, read),
        );
        const second = alike && (await this.value(column(alike[1])));
        return (row) => passes.get(second ? pairOf(read(row), second(row)) : read(row)) === 1;
      }
    }
  }

  /** Those of some values that a stored row of another table has in its key, and that row passes. */
  async #found(
    { table, key, subject, alike, where }: Of<'related'>,
    read: Reading<SqlValue>,
  ): Promise<Values> {
    const columns = [column(key), ...(alike ? [column(alike[0])] : [])];
    const source = { table, columns, guard: where };
    // Each reader has a `where` of their own. Where the table has nothing on these rows, none of them has to ask.
    // Without `alike`, the key may have no index of its own to find that out by.
    const held = alike
      ? await remember(this.#held, JSON.stringify([table, key, subject]), () =>
          this.#heldIn(table, key, read),
        )
      : this.#keys(read);
    const found: Values = new Map();
    for (const keys of chunks(held, LIMITS.records)) {
      const selection = { where: oneOf(column(key), keys), groups: columns.length };
      for (const [value = null, second = null] of await this.store.select(source, selection)) {
        if (!alike) found.set(value, 1);
        else if (second !== null) found.set(pairOf(value, second), 1);
      }
    }
    return found;
  }

  /** Those of some values that any row of another table has in its key. */
  async #heldIn(table: string, key: string, read: Reading<SqlValue>): Promise<SqlValue[]> {
    const source = { table, columns: [column(key)], guard: true };
    const held: SqlValue[] = [];
    for (const keys of chunks(this.#keys(read), LIMITS.records)) {
      const rows = await this.store.select(source, { where: oneOf(column(key), keys), groups: 1 });
      held.push(...rows.flat());
    }
    return held;
  }

  /** An operand for the rows of another table whose ids these rows hold, be they stored or deleted. */
  async #behind(table: string, through: Operand, operand: Operand): Promise<Values> {
    const read = await this.value(through);
    const values = await this.#ask(table, read, operand);
    const missing = this.#keys(read).filter((id) => !values.has(id)) as string[];
    if (missing.length === 0) return values;
    const gone = await remember(
      this.#gone,
      JSON.stringify([table, through]),
      async () => new LooseRows(this.store, table, await this.lastOf(table, missing), this.lastOf),
    );
    const valueOf = await gone.value(operand);
    for (const [at, row] of gone.rows.entries()) values.set(row.get('id') ?? null, valueOf(at));
    return values;
  }

  /** An operand for the stored rows that these name. */
  async #ask(table: string, read: Reading<SqlValue>, operand: Operand): Promise<Values> {
    const source = { table, columns: [column('id'), operand], guard: true };
    const values: Values = new Map();
    for (const keys of chunks(this.#keys(read), LIMITS.records)) {
      const rows = await this.store.select(source, { where: oneOf(column('id'), keys) });
      for (const [id = null, value = null] of rows) values.set(id, value);
    }
    return values;
  }

  #keys(read: Reading<SqlValue>): SqlValue[] {
    return [...new Set(this.rows.map((_, row) => read(row)))].filter((key) => key !== null);
  }
}

function pairOf(...values: SqlValue[]): string {
  return JSON.stringify(values);
}

/** Text sorts by its code points. Every comparison with null fails. */
function holds(a: SqlValue, comparison: Comparison, b: SqlValue): boolean {
  if (a === null || b === null) return false;
  if (a === b) return comparison !== '<' && comparison !== '>';
  if (comparison === '=') return false;
  const isLess =
    typeof a === 'string'
      ? Buffer.compare(Buffer.from(a), Buffer.from(String(b))) < 0
      : a < Number(b);
  return isLess === (comparison === '<' || comparison === '<=');
}

function matcherOf({ match, text }: Of<'text'>): (subject: string) => boolean {
  if (match !== 'containsAnyCase') {
    const method = match === 'contains' ? 'includes' : match;
    return (subject) => subject[method](text);
  }
  const forms = Array.from(text, (character) => caseForms(character).map(escaped).join(''));
  const pattern = new RegExp(forms.map((each) => `[${each}]`).join(''), 'u');
  return (subject) => pattern.test(subject);
}

function escaped(character: string): string {
  return `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`;
}
