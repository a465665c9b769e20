import { connect, type Socket } from 'node:net';
import { ObjectsmithError } from '@objectsmith/core';
import mysql from 'mysql2';
import { plain, type Fragment, type SqlValue } from '../connection.js';
import { unavailable } from '../failures.js';
import type { Role } from '../pools.js';
import { GRACE_MS, Link, silenceMs, type Reply, type Wire } from '../server/link.js';
import { isLoopback, withTlsAdvice, type ServerAddress } from '../server/server-address.js';
import { UniqueViolation } from '../unique-violation.js';
import {
  DUPLICATE_ENTRY,
  endsConnection,
  translateError,
  type MysqlError,
} from './mysql-errors.js';
import { SORTED_BYTES } from './mysql-syntax.js';

/** Room for a text's key in a sort. The buffer must hold 15 rows of 11 such keys. */
const KEY_BYTES = SORTED_BYTES + 64;

/** The parts of an index, with their columns in backticks. A digest gives its expression. */
const INDEX_COLUMNS = `select if(column_name = index_name, (select coalesce(nullif(generation_expression, ''), column_default) from information_schema.columns c
    where c.table_schema = database() and c.table_name = s.table_name and c.column_name = s.column_name), concat('\`', column_name, '\`'))
  from information_schema.statistics s where table_schema = database() and index_name = ? order by seq_in_index`;

/** A connection, with what it learnt about its server. */
export interface MysqlLink {
  link: Link;
  /** The collation that compares by code point, trailing spaces included. */
  collation: string;
}

/** Opens a connection, with every setting that an answer depends on. */
export async function connectMysql(
  address: ServerAddress,
  timeoutMs: number,
  role: Role,
): Promise<MysqlLink> {
  const socket = connect({
    ...address,
    noDelay: true,
    keepAlive: true,
    keepAliveInitialDelay: 10_000,
  });
  const connection = createConnection(address, socket);
  let isUsable = true;
  let packetBytes = Infinity;
  connection.on('error', () => (isUsable = false));
  socket.on('close', () => (isUsable = false));

  function sqlOf(statement: Fragment): string {
    const sql = withValues(statement);
    if (sql.length * 3 <= packetBytes || Buffer.byteLength(sql) < packetBytes - 1) return sql;
    const message = `This is more than the database takes at once. Raise its max_allowed_packet, which is ${packetBytes} bytes.`;
    throw new ObjectsmithError('PAYLOAD_TOO_LARGE', message);
  }

  const stream: Wire['stream'] = async (statement, onRow) =>
    eachRow(connection, sqlOf(statement), onRow).catch((error: unknown) => {
      if (endsConnection(error as MysqlError)) isUsable = false;
      throw translateError(error as MysqlError);
    });

  async function send(statement: Fragment): Promise<Reply> {
    const sql = sqlOf(statement);
    try {
      return await query(connection, sql);
    } catch (caught) {
      const error = caught as MysqlError;
      if (endsConnection(error)) isUsable = false;
      if (error.errno !== DUPLICATE_ENTRY) throw translateError(error);
      const index = /(sys_unique_\w+)'$/.exec(error.message)?.[1];
      const found = index ? (await send({ sql: INDEX_COLUMNS, params: [index] })).rows : [['`id`']];
      const columns = Array.from(
        found
          .flat()
          .join()
          .matchAll(/`(\w+)`/g),
        ([, name = '']) => name,
      );
      throw new UniqueViolation([...new Set(columns)], error);
    }
  }

  const timeout = { lift: '', set: '' };
  const close = (): Promise<void> => new Promise((resolve) => connection.end(() => resolve()));
  const cut = (): void => void socket.destroy();
  const link = new Link({ send, stream, isUsable: () => isUsable, close, cut, timeout }, timeoutMs);
  try {
    await new Promise<void>((resolve, reject) => {
      connection.connect((error) =>
        error ? reject(unavailable(error.code, withTlsAdvice(address, error))) : resolve(),
      );
    });
    const [[version, packet] = []] = await link.rows(
      plain('select version(), @@max_allowed_packet'),
    );
    const { collation, limit } = flavorOf(String(version));
    const waits = (seconds: number): string =>
      `innodb_lock_wait_timeout = ${seconds}, lock_wait_timeout = ${seconds}`;
    timeout.set = `set ${limit(timeoutMs)}, ${waits(Math.ceil(timeoutMs / 1000))}`;
    timeout.lift = `set ${limit(0)}, ${waits(86_400)}`;
    packetBytes = Number(packet);
    const settings = [
      timeout.set,
      `names utf8mb4 collate ${collation}`,
      "sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION'",
      "time_zone = '+00:00'",
      `autocommit = ${role === 'read' ? 1 : 0}`,
      `wait_timeout = ${Math.ceil(silenceMs(timeoutMs) / 1000)}`,
      `max_sort_length = ${KEY_BYTES}`,
      `sort_buffer_size = ${KEY_BYTES * 256}`,
    ];
    await link.run(plain(settings.join()));
    const level = role === 'read' || role === 'write' ? 'read committed' : 'repeatable read';
    await link.run(plain(`set session transaction isolation level ${level}`));
    return { link, collation };
  } catch (error) {
    cut();
    throw error;
  }
}

function createConnection(address: ServerAddress, stream: Socket): mysql.Connection {
  const { host, user, password, database, tls } = address;
  const { mode, ...files } = tls ?? {};
  return mysql.createConnection({
    stream,
    host,
    user,
    password,
    database,
    ssl: tls && {
      ...files,
      rejectUnauthorized: mode !== 'require',
      verifyIdentity: mode === 'verify-full',
    },
    // Without TLS, MySQL has the password encrypted with a key that it sends. Only loopback can be trusted to carry that.
    allowPublicKeyRetrieval: isLoopback(host),
    charset: 'utf8mb4',
    connectTimeout: GRACE_MS,
    flags: ['-LOCAL_FILES'],
    rowsAsArray: true,
    decimalNumbers: true,
    dateStrings: true,
    jsonStrings: true,
  });
}

/** Where MariaDB and MySQL differ. `limit` sets the time-out, which on MySQL binds only queries. */
function flavorOf(version: string): { collation: string; limit: (ms: number) => string } {
  const [major = 0, minor = 0, patch = 0] = version.split(/\D/, 3).map(Number);
  const number = major * 10_000 + minor * 100 + patch;
  const isMaria = version.includes('MariaDB');
  if (number < (isMaria ? 101_100 : 80_017)) {
    throw unavailable(
      '',
      new Error(`It is ${version}, and needs to be MariaDB 10.11, MySQL 8.0.17 or later`),
    );
  }
  return isMaria
    ? { collation: 'utf8mb4_nopad_bin', limit: (ms) => `max_statement_time = ${ms / 1000}` }
    : { collation: 'utf8mb4_0900_bin', limit: (ms) => `max_execution_time = ${ms}` };
}

/**
 * The driver escapes the values, which the session's character set and SQL mode make sound. A prepared
 * statement would take a second round trip, and a place among those that the whole server shares.
 */
function withValues({ sql, params }: Fragment): string {
  let at = 0;
  return params.length === 0
    ? sql
    : sql.replaceAll('?', () => {
        const value = params[at++] ?? null;
        // The driver would write an object as a list of assignments.
        if (typeof value === 'object' && (value as unknown) !== null) {
          throw new Error('A value is not plain.');
        }
        return mysql.escape(value);
      });
}

function query(connection: mysql.Connection, sql: string): Promise<Reply> {
  return new Promise((resolve, reject) => {
    connection.query(sql, (error, result, fields) => {
      if (error) reject(error);
      else if ('affectedRows' in result) {
        resolve({ names: [], rows: [], changed: result.affectedRows });
      } else {
        const names = fields.map(({ name }) => name);
        resolve({ names, rows: result as unknown as SqlValue[][], changed: 0 });
      }
    });
  });
}

function eachRow(
  connection: mysql.Connection,
  sql: string,
  onRow: (row: SqlValue[]) => void,
): Promise<void> {
  return new Promise((resolve, reject) => {
    // A query without a callback hears nothing of a connection that is lost.
    connection.once('error', reject);
    connection
      .query(sql)
      .on('result', (row) => onRow(row as unknown as SqlValue[]))
      .on('error', reject)
      .on('end', () => {
        connection.off('error', reject);
        resolve();
      });
  });
}
