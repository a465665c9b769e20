import { remember } from '@objectsmith/core';
import { column, not, oneOf, type ColumnEntry, type StorageMap } from '@objectsmith/driver-sql';
import { decodeValue, typeOfColumn } from '@objectsmith/engine';
import type { ChangeContext } from '@objectsmith/metadata-protocol';
import type { Json } from '@objectsmith/spec';
import { recordKey, type Outcome } from './retrace.js';

/** Of the records that are to go, those that a record which stays points at. A retired lookup counts, since it may return. */
export async function stillNeeded(
  { store, snapshot }: ChangeContext,
  storage: StorageMap,
  outcomes: ReadonlyMap<string, Outcome>,
): Promise<Outcome[]> {
  const doomed = new Map([...outcomes].filter(([, { from, to }]) => from && !to));
  const targets = new Set([...doomed.values()].map(({ subject }) => subject.write.tableId));
  const needed = new Set<string>();
  const neededBy = new Map<string, string[]>();
  const note = (holder: string, { shape }: ColumnEntry, value: Json): void => {
    for (const id of [value].flat()) {
      const target = recordKey({ tableId: shape.target ?? '', recordId: id as string });
      if (!doomed.has(target)) continue;
      if (doomed.has(holder)) remember(neededBy, holder, () => []).push(target);
      else needed.add(target);
    }
  };
  // The records of a table that is being retired are deleted under the columns of before.
  const isRead = ({ id, tableId, superseded, shape }: ColumnEntry): boolean =>
    !superseded ||
    (!!storage.tables.get(shape.target ?? '')?.retired &&
      snapshot.storage.columnsOf(tableId).some((was) => was.id === id && !was.retired));

  for (const { id: tableId, table } of storage.tables.values()) {
    for (const entry of storage.columnsOf(tableId)) {
      if (!targets.has(entry.shape.target ?? '') || !isRead(entry)) continue;
      const planned = new Set<string>();
      for (const [key, { to }] of outcomes) {
        const cell = to?.[entry.fieldId];
        if (cell?.column !== entry.id) continue;
        planned.add(key);
        note(key, entry, cell.value);
      }
      const lookup = column(entry.column, typeOfColumn(entry));
      const source = { table, columns: [lookup], guard: not(oneOf(lookup, [null])) };
      for await (const rows of store.records.scan(source)) {
        for (const [recordId, value = null] of rows) {
          const key = recordKey({ tableId, recordId });
          if (!planned.has(key)) note(key, entry, decodeValue(value, typeOfColumn(entry)));
        }
      }
    }
  }
  for (const key of needed) for (const target of neededBy.get(key) ?? []) needed.add(target);
  return [...needed].flatMap((key) => doomed.get(key) ?? []);
}
