import { column, oneOf } from '@objectsmith/driver-sql';
import type { Page, Query } from '@objectsmith/spec';
import { lookAhead } from '../access/look-ahead.js';
import type { WriteContext } from '../record-context.js';
import { findRecords } from './find-records.js';

const ID = column('id');

/** Holds records still until the transaction ends, after waiting for those who are changing them. */
export async function lockRecords(
  { store, schema }: WriteContext,
  object: string,
  ids: readonly string[],
): Promise<void> {
  const source = { table: schema.serve(object).table, columns: [ID], guard: oneOf(ID, ids) };
  await store.records.select(source, { orderBy: [{ by: ID, descending: false }], lock: 'change' });
}

/**
 * Reads a page of records that nobody else changes until the transaction ends. They are locked by
 * id and then read again, since a search that locks would also wait for rows that do not match.
 */
export async function findLocked(
  context: WriteContext,
  object: string,
  query: Query,
): Promise<Page> {
  const ahead = await lookAhead(context, object);
  const locked = new Set<string>();
  for (;;) {
    const page = await findRecords(ahead, object, query);
    const loose = page.records.map(({ id }) => id as string).filter((id) => !locked.has(id));
    if (loose.length === 0 || !context.store.hasRowLocks) return page;
    await lockRecords(context, object, loose);
    for (const id of loose) locked.add(id);
  }
}
