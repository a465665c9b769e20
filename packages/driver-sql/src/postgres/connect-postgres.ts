import { checkServerIdentity, type ConnectionOptions } from 'node:tls';
import { present } from '@objectsmith/core';
import pg from 'pg';
import { plain, type Fragment } from '../connection.js';
import { unavailable } from '../failures.js';
import { GRACE_MS, Link, type Reply } from '../server/link.js';
import { withTlsAdvice, type ServerAddress } from '../server/server-address.js';
import { Exchange, type Listener } from './exchange.js';
import { endsConnection, translateError } from './postgres-errors.js';
import { PreparedStatements } from './prepared-statements.js';
import { sessionSettings, setAll } from './session-settings.js';
import { stepOf, type Step } from './step.js';
import { withSettings } from './with-settings.js';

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
    application_name: 'objectsmith',
    connectionTimeoutMillis: GRACE_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  let isUsable = true;
  for (const event of ['error', 'end'] as const) {
    client.on(event as 'end', () => (isUsable = false));
  }

  const settings = sessionSettings(schema, timeoutMs);
  const lifted = { ...settings, statement_timeout: 0 };
  const prepared = new PreparedStatements();
  const waiting: Fragment[] = [];
  let isPooled = false;
  const beginsPooled = (): boolean => isPooled && client.getTransactionStatus() === 'I';

  function asSent(step: Step): Step[] {
    if (beginsPooled()) return withSettings(step, link.isHurried ? settings : lifted);
    // Behind a pooler, a name would stay behind in the session.
    return [isPooled ? step : prepared.named(step)];
  }

  function exchange(statements: readonly Fragment[], onRow?: Listener['onRow']): Promise<Reply[]> {
    const asked = statements.map(stepOf);
    const steps = [...waiting.splice(0).map(stepOf), ...asked];
    return new Promise((resolve, reject) => {
      client.query(
        new Exchange(asked, () => steps.flatMap(asSent), {
          onRow,
          onReplies(replies, tag) {
            if (asked.at(-1)?.text !== 'commit' || tag === 'COMMIT') resolve(replies);
            else {
              reject(
                new Error('A statement failed outside a savepoint, and its error was ignored.'),
              );
            }
          },
          onError(error) {
            prepared.forget();
            if (endsConnection(error)) isUsable = false;
            reject(translateError(error));
          },
        }),
      );
    });
  }

  async function send(statement: Fragment, onRow?: Listener['onRow']): Promise<Reply> {
    // A text of several statements travels alone.
    const last = waiting.length > 0 && statement.sql.includes(';') && waiting.pop();
    if (last) await send(last);
    return present((await exchange([statement], onRow)).at(-1), 'a reply');
  }

  const limitTo = (milliseconds: number): string =>
    setAll(isPooled ? 'local' : 'session', { statement_timeout: milliseconds });
  const cut = (): void => {
    client.connection.stream.destroy();
  };
  const link: Link = new Link(
    {
      send,
      sendAll: exchange,
      async stream(statement, onRow) {
        await send(statement, onRow);
      },
      holdBack: (statement) => !beginsPooled() && waiting.push(statement) > 0,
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
