import type { Store, SystemTable, Table, Where } from '@objectsmith/driver-sql';
import { own } from '@objectsmith/spec';
import type { CleanedWhere } from 'better-auth/adapters';
import { hashSecret } from '../secrets.js';
import type { Model, Row } from './models.js';

export interface Search {
  where?: CleanedWhere[] | undefined;
  limit?: number | undefined;
  sortBy?: { field: string; direction: 'asc' | 'desc' } | undefined;
}

type Value = Row[string];

/** What a table cannot be asked for. It is tested on the rows that the other conditions find. */
const TESTS: Record<string, (stored: Value, given: Value) => boolean> = {
  ne: (stored, given) => stored !== given,
  lte: (stored, given) => stored !== null && given !== null && stored <= given,
};

/** The rows of one of better-auth's models, in one store. */
export class ModelRows {
  readonly #table: SystemTable<Row>;

  constructor(
    private readonly store: Store,
    private readonly model: Model,
  ) {
    this.#table = store.table(model.table as Table<Row>);
  }

  async find({ where = [], limit, sortBy }: Search): Promise<Row[]> {
    const asked: Where<Row> = {};
    const tests: ((row: Row) => boolean)[] = [];
    const clear: Row = {};
    for (const { field, operator, connector, value } of where) {
      const test = own(TESTS, operator);
      if (connector === 'OR' || (operator !== 'eq' && !test)) {
        throw new Error(
          `better-auth asked for "${operator}" on "${field}", which is not supported.`,
        );
      }
      const given = { [field]: value as Value };
      const stored = this.#stored(given);
      if (test) tests.push((row) => test(row[field] ?? null, stored[field] ?? null));
      else Object.assign(asked, stored);
      if (!test && field === this.model.hashed) Object.assign(clear, given);
    }
    const rows = await this.#table.find(asked, {
      limit: tests.length === 0 ? limit : undefined,
      orderBy: sortBy && [sortBy.field],
      descending: sortBy?.direction === 'desc',
    });
    const found: Row[] = [];
    for (const row of rows.filter((each) => tests.every((test) => test(each))).slice(0, limit)) {
      found.push({ ...row, ...clear, ...(await this.model.derived?.(this.store, row)) });
    }
    return found;
  }

  insert(row: Row): Promise<void> {
    return this.#table.insert([this.#stored(row)]);
  }

  /** Gives the rows as they are afterwards. */
  async update(search: Search, changesOf: (row: Row) => Row): Promise<Row[]> {
    const updated: Row[] = [];
    for (const row of await this.find(search)) {
      const changes = changesOf(row);
      await this.#table.update({ id: String(row.id) }, this.#stored(changes));
      updated.push({ ...row, ...changes });
    }
    return updated;
  }

  /** Gives the rows that were there. */
  async delete(search: Search): Promise<Row[]> {
    const rows = await this.find(search);
    for (const { id } of rows) await this.#table.delete({ id: String(id) });
    return rows;
  }

  #stored(row: Row): Row {
    const { hashed = '' } = this.model;
    const secret = row[hashed];
    return typeof secret === 'string' ? { ...row, [hashed]: hashSecret(secret) } : row;
  }
}
