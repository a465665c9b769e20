import { randomBytes } from 'node:crypto';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { define, plain, type Connection, type Work } from '../connection.js';
import type { SchemaChange } from '../schema/ddl.js';
import type { LiveSchema } from '../schema/live-schema.js';
import { indexName, type ColumnSpec } from '../schema/specs.js';
import { SQLITE_DDL } from './sqlite-ddl.js';
import { SQLITE_SYNTAX } from './sqlite-syntax.js';

/** How many rows one transaction rewrites. */
const BATCH = 2000;

const quote = (identifier: string): string => SQLITE_SYNTAX.quote(identifier);

const spareName = ({ type }: ColumnSpec): string => `sys_spare_${type}_`;

/**
 * To drop a column, SQLite rewrites its whole table in one transaction. So a column of a large table is
 * emptied in batches instead, and kept as a spare for the next one of its type that is added here.
 */
export function sqliteLiveSchema(
  transact: <Result>(work: Work<Result>) => Promise<Result>,
): LiveSchema {
  return {
    addColumns: (table, columns) =>
      transact(async (connection) => {
        for (const column of columns) {
          const names = await columnsOf(connection, table);
          const spare = names.find((name) => name.startsWith(spareName(column)));
          await define(
            connection,
            spare ? rename(table, spare, column.name) : SQLITE_DDL.addColumns(table, [column]),
          );
        }
      }),

    async dropColumn(table, column) {
      const [from, name] = [quote(table), quote(column.name)];
      const end = await transact(async (connection) => {
        if (!(await columnsOf(connection, table)).includes(column.name)) return 0;
        const [[last] = []] = await connection.rows(plain(`select max(_rowid_) from ${from}`));
        if (Number(last) > BATCH) return Number(last);
        await define(connection, [{ sql: `alter table ${from} drop column ${name}` }]);
        return 0;
      });
      if (end === 0) return;
      const sql = `update ${from} set ${name} = null where _rowid_ > ? and _rowid_ <= ? and ${name} is not null`;
      for (let start = 0; start < end; start += BATCH) {
        await transact((connection) => connection.run({ sql, params: [start, start + BATCH] }));
        await yieldToOthers();
      }
      const spare = spareName(column) + randomBytes(8).toString('hex');
      await transact((connection) => define(connection, rename(table, column.name, spare)));
    },

    addIndex: (index) => transact((connection) => define(connection, SQLITE_DDL.addIndex(index))),

    dropIndex: (index) =>
      transact((connection) =>
        define(connection, [
          { sql: `drop index if exists ${indexName(index)}`, visits: index.table },
        ]),
      ),
  };
}

function rename(table: string, from: string, to: string): SchemaChange[] {
  return [{ sql: `alter table ${quote(table)} rename column ${quote(from)} to ${quote(to)}` }];
}

async function columnsOf(connection: Connection, table: string): Promise<string[]> {
  const sql = 'select name from pragma_table_info(?)';
  return (await connection.rows({ sql, params: [table] })).map(([name]) => String(name));
}
