import type { Load, Party } from '@objectsmith/turns';
import type { Connection, Fragment, Read, SqlValue, Work } from './connection.js';
import type { Spellings } from './query/calculations.js';
import type { Ddl } from './schema/ddl.js';
import type { LiveSchema } from './schema/live-schema.js';
import type { TableLimits } from './schema/table-limits.js';
import type { Search } from './search/search-pattern.js';

export type TextMatch = 'contains' | 'containsAnyCase' | 'startsWith' | 'endsWith';

/**
 * What a transaction means to do with the rows that it reads. Until it ends, no other can delete a
 * row that it keeps, or change one that it holds or changes, or do anything with one that it deletes.
 * With `changeIfFree` it waits for nobody, and does not get the rows that others hold.
 */
export type RowLock = 'keep' | 'hold' | 'change' | 'changeIfFree' | 'delete';

/** The pieces of a query that databases spell differently. A `subject` is called for each place where it stands. */
export interface Syntax {
  quote(identifier: string): string;
  /** Finds literal text in `subject`. */
  matchText(subject: () => string, match: TextMatch, text: string): Fragment;
  /** Whether `text` has the letters, as `finderOf` would say. `bind` gives the mark of a value, and is called in the order of the SQL. */
  search: Search;
  /** Whether the JSON list in `subject` holds any of the values. */
  listHolds(subject: () => string, values: readonly SqlValue[]): Fragment;
  /** Present where a list of texts is quicker to send as one value. */
  amongTexts?: (subject: string, texts: readonly string[]) => Fragment;
  /** Present where a scan has a quicker test for a list that many statements have. */
  amongLasting?: (subject: string, texts: readonly SqlValue[]) => Fragment;
  /** Text with its ASCII letters in lower case. */
  fold(text: string): string;
  /** Present where a test for equality has to fold by this collation instead, to use its index. */
  caseless?: string;
  /** A sort direction that treats null as the lowest value. */
  direction(descending: boolean, nullable: boolean): string;
  /** A sum as decimal arithmetic gives it. */
  sum(subject: () => string): string;
  /** The same for a column with so many decimals. `each` gives what some work makes of a row's value, which it may name often. */
  sumOfColumn(each: (work: (value: string) => string) => string, scale: number): string;
  /** A table of the members of a JSON list of text, to join under an alias. */
  members(list: string, alias: string): { table: string; member: string };
  spellings: Spellings;
  /** What ends an insert that updates the row which has its key, up to the assignments. Names come quoted. */
  onConflict(key: readonly string[]): string;
  /** In those assignments, the value that the insert brought for a column. */
  proposed(column: string): string;
  /** What ends a `select` that takes each lock. */
  locks: Record<RowLock, string>;
  /** Present where a test that reads nothing of a row is still made for each. A limit is worked out once, and can hold it. */
  limitIf?: (test: string, limit: string) => string;
  /** Present where a subquery in `from` may name the tables before it. */
  hasLateral?: true;
  /** Present where an insert is quicker if, when it fails, its savepoint is left to undo its first rows. */
  quickInsert?: string;
  /** Present where a list of ids would lose out to the index of another test. It hides a test from every index. */
  unindexed?: (test: string) => string;
  /** Present where a query can be stopped only if it tests this at each row. It always holds. */
  pulse?: string;
  /** The same for the table `t0`, where each row takes little work. It costs far less. */
  lightPulse?: string;
  /** Present where an index holds only so many characters of a text, and a query must name those to use it. */
  indexedCharacters?: number;
  /** Present where a sort looks only at so many bytes of a text. The `keys` of one tell it from every other. */
  textOrder?: { bytes: number; keys(text: () => string): string[] };
}

export interface TransactionOptions {
  /** Waits for all other transactions, on every node, and keeps new ones waiting. DDL needs this. */
  exclusive?: boolean;
  /** It is over quickly, so others lose little by sharing their commit with it. */
  brief?: boolean;
  /**
   * Names the kind of a brief write of one record, which may well be run twice, and which updates only what it has
   * locked. PostgreSQL tries such writes together.
   */
  routine?: string | undefined;
  /** It writes about so many bytes and may take long, so an exclusive one waits for it without keeping others waiting. */
  long?: { bytes: number };
  /** It expects no batch to be refused, and would rather run again than pay for savepoints: see `Transaction.batch`. */
  isHopeful?: boolean;
  /** What its work reads first. A server may answer that in the round trip that begins it. */
  opening?: Read;
  /** Whose share of the connections it takes. */
  party?: Party;
}

/** What an unchanging view is for. Reads of records in `bulk` have their own connections, so that no reload waits for them. */
export type View = 'inspect' | 'bulk';

export interface ViewOptions {
  view: View;
  party: Party;
  /** Lifts the time limit of its queries. */
  unhurried?: boolean | undefined;
}

/** Everything that differs between databases. */
export interface Dialect {
  readonly syntax: Syntax;
  readonly ddl: Ddl;
  readonly liveSchema: LiveSchema;
  readonly limits: TableLimits;
  /**
   * Present where a table may have columns of the driver's own that an update has to set. It hands `update` those
   * assignments. `version` is any object that is replaced when the table may have changed.
   */
  withUpkeep?: (
    connection: Connection,
    table: string,
    version: object,
    update: (assignments: string) => Promise<unknown>,
  ) => Promise<void>;
  /** Present where a pooler may stand in between. Open transactions can then hold all its connections, so none may wait for a second. */
  mayRunDry?: () => boolean;
  /** Reads what is committed, also while a transaction is open. */
  readerFor(party: Party): Connection;
  /** Runs work in a write transaction. It is on disk when this resolves. */
  transaction<Result>(work: Work<Result>, options: TransactionOptions): Promise<Result>;
  /** Runs long reads on one unchanging view of the data, without holding up writers. */
  inspect<Result>(work: Work<Result>, options: ViewOptions): Promise<Result>;
  /** Whether a table or index of this name exists, whoever made it. */
  nameIsTaken(connection: Connection, name: string): Promise<boolean>;
  /** Every table, whoever made it, but for those that the dialect or the database keep for themselves. */
  tableNames(connection: Connection): Promise<string[]>;
  /** Present where a serial column has to be told to count on from the numbers that rows have brought. */
  countOn?: (connection: Connection, table: string, column: string) => Promise<unknown>;
  /** How its pools of connections are used, by their names. */
  loads(): Record<string, Load>;
  close(): Promise<void>;
}
