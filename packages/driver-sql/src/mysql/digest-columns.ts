import type { Connection } from '../connection.js';
import type { Dialect } from '../dialect.js';
import type { MysqlError } from './mysql-errors.js';

const UNKNOWN_COLUMN = 1054;

const DIGESTS = `select column_name from information_schema.columns
  where table_schema = database() and table_name = ? and column_name like 'sys\\_unique\\_%' and column_default like '%sha2%'`;

/**
 * Adding a generated column copies its table while writes wait. So the digest of a unique index that is built on a
 * table in use is a plain column with its expression as the default, and every update sets it to that again.
 */
export function digestKeeper(): NonNullable<Dialect['withUpkeep']> {
  const known = new WeakMap<object, string>();
  async function read(connection: Connection, table: string, version: object): Promise<string> {
    const names = await connection.rows({ sql: DIGESTS, params: [table] });
    const assignments = names.map(([name]) => `, ${String(name)} = default`).join('');
    known.set(version, assignments);
    return assignments;
  }
  return async (connection, table, version, update) => {
    try {
      await update(known.get(version) ?? (await read(connection, table, version)));
    } catch (error) {
      // Such a column is dropped after the change that made it needless, with no new version.
      if ((error as MysqlError).errno !== UNKNOWN_COLUMN) throw error;
      await update(await read(connection, table, version));
    }
  };
}
