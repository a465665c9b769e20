import { checkServerIdentity, type ConnectionOptions } from 'node:tls';
import pg from 'pg';
import { plain, type Fragment, type SqlValue } from '../connection.js';
import { unavailable } from '../failures.js';
import { GRACE_MS, Link, silenceMs, type Reply, type Wire } from '../server/link.js';
import { withTlsAdvice, type ServerAddress } from '../server/server-address.js';
import { endsConnection, translateError } from './postgres-errors.js';
import { POSTGRES_SYNTAX } from './postgres-syntax.js';

const { INT2, INT4, INT8, FLOAT8, NUMERIC } = pg.types.builtins;
const NUMBERS: ReadonlySet<number> = new Set([INT2, INT4, INT8, FLOAT8, NUMERIC]);

/** Numbers come as numbers and all else as text, whatever parsers a host has given `pg`. */
const TYPES = { getTypeParser: (type: number) => (NUMBERS.has(type) ? Number : String) };

/** Opens a connection, with every setting that an answer depends on. */
export async function connectPostgres(address: ServerAddress, timeoutMs: number): Promise<Link> {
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

  const stream: Wire['stream'] = (statement, onRow) =>
    new Promise<void>((resolve, reject) => {
      const query = new pg.Query<SqlValue[]>(toQuery(statement));
      client
        .query(query)
        .on('row', onRow)
        .on('error', reject)
        .on('end', () => resolve());
    }).catch(fail);

  async function send(statement: Fragment): Promise<Reply> {
    const results = await client.query<SqlValue[], SqlValue[]>(toQuery(statement)).catch(fail);
    // Several statements in one text give a list.
    const { command, fields, rows, rowCount } = [results].flat().at(-1) ?? results;
    if (statement.sql === 'commit' && command !== 'COMMIT') {
      throw new Error('A statement failed outside a savepoint, and its error was ignored.');
    }
    return { names: fields.map(({ name }) => name), rows, changed: rowCount ?? 0 };
  }

  const timeout = {
    lift: 'set statement_timeout = 0',
    set: `set statement_timeout = ${timeoutMs}`,
  };
  const cut = (): void => void client.connection.stream.destroy();
  const link = new Link(
    {
      send,
      stream,
      isUsable: () => isUsable,
      close: () => client.end(),
      cut,
      timeout,
      beginView: 'begin isolation level repeatable read',
    },
    timeoutMs,
  );
  const settings = [
    timeout.set,
    `set idle_in_transaction_session_timeout = ${silenceMs(timeoutMs)}`,
    'set standard_conforming_strings = on',
    'set extra_float_digits = 3',
    "set timezone = 'UTC'",
    "set datestyle = 'ISO'",
    // Compiling a filter of many conditions takes far longer than running it.
    'set jit = off',
    ...(schema === undefined ? [] : [`set search_path = ${POSTGRES_SYNTAX.quote(schema)}`]),
  ];
  try {
    await client.connect().catch((error: unknown) => {
      throw unavailable(
        (error as { code?: string }).code ?? '',
        withTlsAdvice(address, error as Error),
      );
    });
    await link.run(plain(settings.join(';')));
    return link;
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
