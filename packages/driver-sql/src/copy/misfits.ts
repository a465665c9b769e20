import { ObjectsmithError } from '@objectsmith/core';
import type { SqlValue } from '../connection.js';
import type { TableSpec } from '../schema/specs.js';
import { limitFaults, type TableLimits } from '../schema/table-limits.js';
import type { RecordTable } from './copy-terms.js';

/** How many values are named. The rest are counted. */
const NAMED = 50;

/** Gathers all that another kind of database cannot hold, so that one refusal names it. */
export class Misfits {
  readonly #problems: string[] = [];
  #values = 0;

  constructor(private readonly limits: TableLimits) {}

  get isEmpty(): boolean {
    return this.#problems.length === 0;
  }

  checkTable({ name, fields, indexes }: RecordTable): void {
    const { limits } = this;
    for (const { message } of limitFaults(limits, fields, indexes, 0)) {
      this.#problems.push(`The table "${name}": ${message}`);
    }
    for (const column of fields.filter((each) => limits.reservedColumns.has(each.name))) {
      this.#problems.push(
        `The column "${name}.${column.name}": ${limits.database} keeps that name for itself. Backfill a field of another name from it, then remove and purge it.`,
      );
    }
  }

  checkRows(table: TableSpec, rows: readonly SqlValue[][], isOfRecords: boolean): void {
    const { name, columns, primaryKey } = table;
    for (const row of rows) {
      columns.forEach((column, at) => {
        const value = row[at];
        const fault =
          typeof value === 'string' && this.limits.textFault?.(value, column.type, isOfRecords);
        if (!fault || this.#values++ >= NAMED) return;
        const key = primaryKey.map((part) => row[columns.findIndex((each) => each.name === part)]);
        this.#problems.push(`"${name}.${column.name}" in the row ${key.join(', ')} ${fault}.`);
      });
    }
  }

  refuseIfAny(): void {
    if (this.isEmpty) return;
    const more = this.#values > NAMED ? [`So do ${this.#values - NAMED} more values.`] : [];
    throw new ObjectsmithError(
      'VALIDATION_FAILED',
      `${this.limits.database} cannot hold all of this database. Nothing was copied.`,
      { problems: [...this.#problems, ...more] },
    );
  }
}
