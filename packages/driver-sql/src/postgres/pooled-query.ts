import type { EventEmitter } from 'node:events';
import pg from 'pg';
import type { SqlValue } from '../connection.js';
import { setAll, type SessionSettings } from './session-settings.js';

type Config = pg.QueryArrayConfig<SqlValue[]>;
type Done = (error: Error | null | undefined, result: pg.QueryArrayResult<SqlValue[]>) => void;

/** How `pg` drives a query, which is also what its own cursors build on. Its types leave most of this out. */
interface Driven extends EventEmitter {
  text: string;
  submit(connection: pg.Connection): unknown;
  handleDataRow(message: unknown): void;
  handleCommandComplete(message: unknown, connection: pg.Connection): void;
}

const Query = pg.Query as unknown as new (config: Config, done: Done | undefined) => Driven;

/** These cannot run in a transaction, so they name their schema and need no setting. */
const ALONE = /^(create|drop)( unique)? index concurrently /;

/**
 * A statement for a connection through a pooler, which hands each transaction to any of its sessions. So the
 * settings travel with the statement that begins a transaction, in the same round trip, and end with it.
 */
export class PooledQuery extends Query {
  readonly #hasValues: boolean;
  #isSettling = false;

  /** `due` is asked when the statement's turn has come. It gives nothing within a transaction. */
  constructor(
    config: Config,
    private readonly due: () => SessionSettings | undefined,
    done?: Done,
  ) {
    // A prepared statement's name would stay behind in the session.
    super({ ...config, name: undefined }, done);
    this.#hasValues = config.values !== undefined;
  }

  override submit(connection: pg.Connection): unknown {
    const settings = this.due();
    if (!settings || ALONE.test(this.text)) return super.submit(connection);
    if (!this.#hasValues) {
      // The statements of one text are one transaction, which a `begin` among them keeps open.
      this.text = `${setAll('local', settings)};${this.text}`;
      return super.submit(connection);
    }
    // So is all that comes before a "sync". There, `set local` would warn that no transaction is open.
    const calls = Object.keys(settings).map(
      (name, at) => `set_config('${name}', $${at + 1}, true)`,
    );
    this.#isSettling = true;
    connection.stream.cork();
    try {
      connection.parse({ name: '', text: `select ${calls.join()}`, types: [] }, true);
      connection.bind({ values: Object.values(settings).map(String) }, true);
      connection.execute({}, true);
      return super.submit(connection);
    } finally {
      connection.stream.uncork();
    }
  }

  override handleDataRow(message: unknown): void {
    if (!this.#isSettling) super.handleDataRow(message);
  }

  override handleCommandComplete(message: unknown, connection: pg.Connection): void {
    if (this.#isSettling) this.#isSettling = false;
    else super.handleCommandComplete(message, connection);
  }
}
