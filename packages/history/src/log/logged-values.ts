import type { Store } from '@objectsmith/driver-sql';
import { own, type Json } from '@objectsmith/spec';
import { ENTRIES } from '../tables.js';
import { SLICE } from './find-changes.js';

/** The values that the log keeps of some columns of one record, newest first. */
export async function* loggedValues(
  store: Store,
  { tableId, recordId }: { tableId: string; recordId: string },
  columns: readonly string[],
): AsyncGenerator<Json> {
  for (let below: number | undefined, hasMore = true; hasMore;) {
    const page = await store.table(ENTRIES).page(
      { recordId, seq: below === undefined ? undefined : { below } },
      {
        only: ['seq', 'tableId', 'former', 'earlier'],
        orderBy: ['seq'],
        descending: true,
        limit: SLICE,
      },
    );
    for (const { former, earlier } of page.rows.filter((entry) => entry.tableId === tableId)) {
      yield* columns.map((name) => own({ ...earlier, ...former }, name) ?? null);
    }
    [below, hasMore] = [page.rows.at(-1)?.seq, page.hasMore];
  }
}
