import pg from 'pg';
import type { SqlValue } from '../connection.js';
import type { Reply } from '../server/link.js';
import type { Step } from './step.js';

const { INT2, INT4, INT8, FLOAT8, NUMERIC } = pg.types.builtins;
const NUMBERS: ReadonlySet<number> = new Set([INT2, INT4, INT8, FLOAT8, NUMERIC]);

/** Node reads up to 2 MB from a socket in one go. After so many rows, other requests get a turn. */
const ROWS_AT_ONCE = 2000;

export interface Listener {
  /** With this, rows are handed over and not kept. */
  onRow: ((row: SqlValue[]) => void) | undefined;
  /** `tag` is the server's word for what it did last, such as "UPDATE 2". */
  onReplies(replies: Reply[], tag: string): void;
  onError(error: unknown): void;
}

/**
 * One round trip: some statements, of which the last few are answered. The server skips those after one that fails.
 * `pg` drives it by these methods, as it does its own cursors. Numbers come as numbers and all else as text.
 */
export class Exchange implements pg.Submittable {
  /** These two are of the last statement, for whatever traces `pg`. */
  readonly text: string | undefined;
  readonly values: Step['values'] | undefined;
  readonly #replies: Reply[] = [];
  #ahead = 0;
  #isNumber: boolean[] = [];
  #open: Reply = { names: [], rows: [], changed: 0 };
  #tag = '';
  #rowCount = 0;
  #socket: pg.Connection['stream'] | undefined;

  /** `steps` is called when its turn has come. They end with those that are `asked`. */
  constructor(
    private readonly asked: readonly Step[],
    private readonly steps: () => readonly Step[],
    private readonly listener: Listener,
  ) {
    this.text = asked.at(-1)?.text;
    this.values = asked.at(-1)?.values;
  }

  submit(connection: pg.Connection): void {
    this.#socket = connection.stream;
    const steps = this.steps();
    const [first] = steps;
    this.#ahead = steps.length - this.asked.length;
    // Only this form takes several statements in one text.
    if (first && steps.length === 1 && first.values.length === 0 && first.name === '') {
      connection.query(first.text);
      return;
    }
    connection.stream.cork();
    for (const [at, { name, text, values, isPrepared }] of steps.entries()) {
      if (!isPrepared && name !== '') connection.close({ type: 'S', name }, true);
      if (!isPrepared) connection.parse({ name, text, types: [] }, true);
      connection.bind({ statement: name, values }, true);
      if (at >= this.#ahead) connection.describe({ type: 'P', name: '' }, true);
      connection.execute({}, true);
    }
    connection.sync();
    connection.stream.uncork();
  }

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    this.#open.names = fields.map(({ name }) => name);
    this.#isNumber = fields.map(({ dataTypeID }) => NUMBERS.has(dataTypeID));
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    if (this.#ahead > 0) return;
    if (++this.#rowCount % ROWS_AT_ONCE === 0) {
      this.#socket?.pause();
      setImmediate(() => this.#socket?.resume());
    }
    const row = fields.map((text, at) =>
      text !== null && this.#isNumber[at] ? Number(text) : text,
    );
    if (this.listener.onRow) this.listener.onRow(row);
    else this.#open.rows.push(row);
  }

  handleCommandComplete({ text }: { text: string }): void {
    if (this.#ahead-- > 0) return;
    this.#open.changed = Number(/\d+$/.exec(text)?.[0] ?? 0);
    this.#replies.push(this.#open);
    [this.#open, this.#tag] = [{ names: [], rows: [], changed: 0 }, text];
  }

  handleEmptyQuery(): void {
    this.handleCommandComplete({ text: '' });
  }

  handleReadyForQuery(): void {
    this.listener.onReplies(this.#replies, this.#tag);
  }

  handleError(error: unknown): void {
    this.listener.onError(error);
  }
}
