import { plain } from '../connection.js';
import type { LiveSchema } from '../schema/live-schema.js';
import { indexName } from '../schema/specs.js';
import type { Alter } from '../server/between-long-ones.js';
import { PATIENCE_MS } from '../server/server-transactions.js';
import { createIndex, POSTGRES_DDL } from './postgres-ddl.js';
import { POSTGRES_SYNTAX } from './postgres-syntax.js';
import { isLockRefused } from './write-lock.js';

const quote = (identifier: string): string => POSTGRES_SYNTAX.quote(identifier);

export function postgresLiveSchema(alter: Alter, schema: string): LiveSchema {
  /** The first lock holds up nobody while it waits for a vacuum to give way. */
  const briefly = (table: string, statements: readonly string[]): Promise<void> =>
    alter(async (link) => {
      const locks = `begin; lock table ${quote(table)} in share update exclusive mode; set local lock_timeout = ${PATIENCE_MS}`;
      try {
        await link.conclude(() => link.run(plain([locks, ...statements].join(';'))));
        return true;
      } catch (error) {
        if (isLockRefused(error)) return false;
        throw error;
      }
    });
  /** It runs outside a transaction, where a pooler keeps no `search_path`. So its statement names the schema. */
  const concurrently = (sql: string): Promise<void> =>
    alter((link) => link.run(plain(sql.replace(' index ', '$&concurrently '))).then(() => true));

  return {
    addColumns: (table, columns) =>
      briefly(
        table,
        POSTGRES_DDL.addColumns(table, columns).map(({ sql }) => sql),
      ),
    dropColumn: (table, { name }) =>
      briefly(table, [`alter table ${quote(table)} drop column if exists ${quote(name)}`]),
    addIndex: (index) => concurrently(createIndex(index, `${quote(schema)}.${quote(index.table)}`)),
    dropIndex: (index) => concurrently(`drop index if exists ${quote(schema)}.${indexName(index)}`),
  };
}
