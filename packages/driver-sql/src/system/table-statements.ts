import type { Fragment, SqlValue } from '../connection.js';
import type { RowLock, Syntax } from '../dialect.js';
import type { Predicate } from '../query/predicate.js';
import { SqlWriter } from '../query/sql-writer.js';
import { snakeCase } from './define-table.js';

type Scalar = string | number | boolean | null;

/** For each column a value, a list of values, or a bound. An `undefined` member does not filter. */
export type Where<Row> = {
  [Key in keyof Row]?:
    | (Row[Key] & Scalar)
    | readonly (Row[Key] & Scalar)[]
    | { above: string | number }
    | { below: string | number };
};

export interface FindOptions<Row, Key> {
  only?: readonly Key[];
  /** A further test, for what a `Where` cannot say. */
  matching?: Predicate;
  orderBy?: readonly (keyof Row & string)[];
  descending?: boolean;
  limit?: number;
  offset?: number;
  lock?: RowLock;
}

/** Stored values, by their keys in camel case. */
export type Stored = readonly (readonly [string, SqlValue])[];

/** Writes the SQL for one system table. */
export class TableStatements<Row> {
  readonly #table: string;

  constructor(
    private readonly syntax: Syntax,
    table: string,
  ) {
    this.#table = syntax.quote(table);
  }

  select(keys: readonly string[], where: Where<Row>, options: FindOptions<Row, string>): Fragment {
    const { matching, orderBy = [], descending, limit, offset = 0, lock } = options;
    const writer = new SqlWriter(this.syntax);
    let sql = `select ${this.#names(keys).join()} ${this.#from(writer, where, matching)}`;
    const order = this.#names(orderBy).map((name) => `${name} ${descending ? 'desc' : 'asc'}`);
    if (order.length > 0) sql += ` order by ${order.join()}`;
    if (limit !== undefined) sql += writer.page(limit, offset);
    return { sql: sql + (lock ? this.syntax.locks[lock] : ''), params: writer.params };
  }

  count(where: Where<Row>, matching: Predicate | undefined): Fragment {
    const writer = new SqlWriter(this.syntax);
    return { sql: `select count(*) ${this.#from(writer, where, matching)}`, params: writer.params };
  }

  /** An insert that takes the place of any row with the same id. */
  put(values: Stored): Fragment {
    const { syntax } = this;
    const names = this.#names(values.map(([key]) => key));
    const assignments = names.map((name) => `${name} = ${syntax.proposed(name)}`);
    return {
      sql: `insert into ${this.#table} (${names.join()}) values (${names.map(() => '?').join()}) ${syntax.onConflict(['id'])} ${assignments.join()}`,
      params: values.map(([, value]) => value),
    };
  }

  update(where: Where<Row>, values: Stored): Fragment {
    const assignments = values.map(([key]) => `${this.#name(key)} = ?`);
    const params = values.map(([, value]) => value);
    return this.#change({ sql: `update ${this.#table} set ${assignments.join()}`, params }, where);
  }

  increment(where: Where<Row>, key: string, by: number): Fragment {
    const name = this.#name(key);
    return this.#change(
      { sql: `update ${this.#table} set ${name} = ${name} + ?`, params: [by] },
      where,
    );
  }

  delete(where: Where<Row>): Fragment {
    return this.#change({ sql: `delete from ${this.#table}`, params: [] }, where);
  }

  #change(start: Fragment, where: Where<Row>): Fragment {
    const writer = new SqlWriter(this.syntax);
    return {
      sql: writer.embed(start) + whereOf(this.#tests(writer, where)),
      params: writer.params,
    };
  }

  #from(writer: SqlWriter, where: Where<Row>, matching: Predicate | undefined): string {
    const tests = this.#tests(writer, where);
    if (matching === undefined) return `from ${this.#table}${whereOf(tests)}`;
    return `from ${this.#table} t0${whereOf([...tests, writer.pulse + writer.predicate(matching)])}`;
  }

  #tests(writer: SqlWriter, where: Where<Row>): string[] {
    const mark = (value: Scalar): string =>
      writer.embed({ sql: '?', params: [typeof value === 'boolean' ? Number(value) : value] });
    return Object.entries<Where<Record<string, Scalar>>[string]>(where).flatMap(([key, test]) => {
      if (test === undefined) return [];
      const name = this.#name(key);
      if (test === null) return `${name} is null`;
      if (typeof test !== 'object') return `${name} = ${mark(test)}`;
      if ('above' in test) return `${name} > ${mark(test.above)}`;
      if ('below' in test) return `${name} < ${mark(test.below)}`;
      return test.length > 0 ? `${name} in (${test.map(mark).join()})` : '1 = 0';
    });
  }

  #names(keys: readonly string[]): string[] {
    return keys.map((key) => this.#name(key));
  }

  #name(key: string): string {
    return this.syntax.quote(snakeCase(key));
  }
}

function whereOf(tests: readonly string[]): string {
  return tests.length > 0 ? ` where ${tests.join(' and ')}` : '';
}
