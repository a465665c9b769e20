import type { EventEmitter } from 'node:events';
import { checkServerIdentity, type ConnectionOptions } from 'node:tls';
import pg from 'pg';
import { plain, type Fragment, type SqlValue } from '../connection.js';
import { unavailable } from '../failures.js';
import { GRACE_MS, Link, type Reply, type Wire } from '../server/link.js';
import { withTlsAdvice, type ServerAddress } from '../server/server-address.js';
import { PooledQuery } from './pooled-query.js';
import { endsConnection, translateError } from './postgres-errors.js';
import { sessionSettings, setAll, type SessionSettings } from './session-settings.js';

const { INT2, INT4, INT8, FLOAT8, NUMERIC } = pg.types.builtins;
const NUMBERS: ReadonlySet<number> = new Set([INT2, INT4, INT8, FLOAT8, NUMERIC]);

/** Numbers come as numbers and all else as text, whatever parsers a host has given `pg`. */
const TYPES = { getTypeParser: (type: number) => (NUMBERS.has(type) ? Number : String) };

/** Opens a connection, with every setting that an answer depends on. Through a pooler, it leaves nothing in a session. */
export async function connectPostgres(
  address: ServerAddress,
  timeoutMs: number,
): Promise<{ link: Link; isPooled: boolean }> {
  const { host, port, user, password, database, schema } = address;
  const client = new pg.Client({
    host,
    port,
    user,
    password: () => password,
    database,
    ssl: tlsOptions(address),
    types: TYPES,
    application_name: 'objectsmith',
    connectionTimeoutMillis: GRACE_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  let isUsable = true;
  for (const event of ['error', 'end'] as const) {
    client.on(event as 'end', () => (isUsable = false));
  }

  function fail(error: unknown): never {
    if (endsConnection(error)) isUsable = false;
    throw translateError(error);
  }

  const settings = sessionSettings(schema, timeoutMs);
  const lifted = { ...settings, statement_timeout: 0 };
  let isPooled = false;
  function due(): SessionSettings | undefined {
    if (client.getTransactionStatus() !== 'I') return undefined;
    return link.isHurried ? settings : lifted;
  }

  const stream: Wire['stream'] = (statement, onRow) =>
    new Promise<void>((resolve, reject) => {
      const config = toQuery(statement);
      const query: EventEmitter & pg.Submittable = isPooled
        ? new PooledQuery(config, due)
        : new pg.Query<SqlValue[]>(config);
      query
        .on('row', onRow)
        .on('error', reject)
        .on('end', () => resolve());
      client.query(query);
    }).catch(fail);

  function ask(config: pg.QueryArrayConfig<SqlValue[]>): Promise<pg.QueryArrayResult<SqlValue[]>> {
    if (!isPooled) return client.query<SqlValue[], SqlValue[]>(config);
    return new Promise((resolve, reject) => {
      client.query(
        new PooledQuery(config, due, (error, result) => (error ? reject(error) : resolve(result))),
      );
    });
  }

  async function send(statement: Fragment): Promise<Reply> {
    const results = await ask(toQuery(statement)).catch(fail);
    // Several statements in one text give a list.
    const { command, fields, rows, rowCount } = [results].flat().at(-1) ?? results;
    if (statement.sql === 'commit' && command !== 'COMMIT') {
      throw new Error('A statement failed outside a savepoint, and its error was ignored.');
    }
    return { names: fields.map(({ name }) => name), rows, changed: rowCount ?? 0 };
  }

  const limitTo = (milliseconds: number): string =>
    setAll(isPooled ? 'local' : 'session', { statement_timeout: milliseconds });
  const cut = (): void => void client.connection.stream.destroy();
  const link: Link = new Link(
    {
      send,
      stream,
      isUsable: () => isUsable,
      close: () => client.end(),
      cut,
      get timeout() {
        return { lift: limitTo(0), set: limitTo(timeoutMs) };
      },
      beginView: 'begin isolation level repeatable read',
    },
    timeoutMs,
  );
  try {
    await client.connect().catch((error: unknown) => {
      throw unavailable(
        (error as { code?: string }).code ?? '',
        withTlsAdvice(address, error as Error),
      );
    });
    // A server greets with the id of the session's process. A pooler has no one session, and makes an id up.
    const [[processId] = []] = await link.rows(plain('select pg_backend_pid()'));
    isPooled = processId !== (client as { processID?: number }).processID;
    if (!isPooled) await link.run(plain(setAll('session', settings)));
    return { link, isPooled };
  } catch (error) {
    cut();
    throw error;
  }
}

function tlsOptions({ host, tls }: ServerAddress): ConnectionOptions | false {
  if (!tls) return false;
  const { mode, ...files } = tls;
  return {
    ...files,
    rejectUnauthorized: mode !== 'require',
    checkServerIdentity: (_name, certificate) =>
      mode === 'verify-full' ? checkServerIdentity(host, certificate) : undefined,
  };
}

/** Numbers the marks. A number's mark gets a type, or else 1.5 could not be compared with a count. */
function toQuery({ sql, params }: Fragment): pg.QueryArrayConfig<SqlValue[]> {
  if (params.length === 0) return { text: sql, rowMode: 'array' };
  let at = 0;
  const text = sql.replaceAll('?', () => {
    const value = params[at++];
    if (typeof value !== 'number') return `$${at}`;
    return `$${at}::${Number.isSafeInteger(value) ? 'int8' : 'float8'}`;
  });
  // PostgreSQL's text cannot hold NUL. No record does, but a message or an id that is asked for may.
  const values = params.map((value) =>
    typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value,
  );
  return { text, values, rowMode: 'array' };
}
