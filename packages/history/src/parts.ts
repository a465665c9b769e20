import { ObjectsmithError, parseTimestamp, type Access, type Caller } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import type { RecordReader, Snapshot } from '@objectsmith/engine';
import type { CoreParts } from '@objectsmith/feature';
import { Clues } from '@objectsmith/metadata-protocol';
import type { Retention } from './log/retention.js';

export interface Parts extends CoreParts {
  retention: Retention;
}

/** One caller at the log, in one view of the database. */
export interface Reading {
  store: Store;
  snapshot: Snapshot;
  access: Access;
  records: RecordReader;
  /** For taking old values through the conversions since. */
  clues: Clues;
  /** What the log holds from before this moment counts as gone. */
  since: string;
}

export function read<Result>(
  parts: Parts,
  caller: Caller,
  work: (reading: Reading) => Promise<Result>,
): Promise<Result> {
  return parts.environment.inspect(
    async (store, snapshot) => work(await readingOf(parts, caller, store, snapshot)),
    { party: parts.environment.partyOf(caller) },
  );
}

/** A caller at the log, in a view or a transaction that is open. */
export async function readingOf(
  { environment, engine, retention }: Parts,
  caller: Caller,
  store: Store,
  snapshot: Snapshot,
): Promise<Reading> {
  const access = environment.accessOf(caller, snapshot);
  const [only, other] = access.scope;
  return {
    store,
    snapshot,
    access,
    records: engine.recordsIn(caller, store, snapshot),
    clues: new Clues({
      engine,
      snapshot,
      organizationId: other ? undefined : only?.organizationId,
    }),
    since: await retention.since(store),
  };
}

export function isAdminOf({ scope }: Access, organizationId: string): boolean {
  return scope.some((part) => part.organizationId === organizationId && part.rung !== 'MEMBER');
}

/** A moment that a caller named, as the log spells it. */
export function momentOf(text: string, key: string): string {
  const moment = parseTimestamp(text);
  if (moment) return moment.toISOString();
  throw new ObjectsmithError(
    'INVALID_REQUEST',
    `"${key}" must be a moment, as in 2031-04-09T13:45:00Z. In a URL, write an offset's "+" as %2B.`,
  );
}

/** The same for a moment to go back to. */
export function pastMomentOf(text: string, key: string): string {
  const moment = momentOf(text, key);
  if (moment <= new Date().toISOString()) return moment;
  throw new ObjectsmithError(
    'INVALID_REQUEST',
    `${moment} is in the future. A moment without an offset is read as UTC.`,
  );
}
