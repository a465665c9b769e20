import { chunks, present, remember } from '@objectsmith/core';
import { column, oneOf } from '@objectsmith/driver-sql';
import { decodeValue, membersOf } from '@objectsmith/engine';
import { LIMITS, type JsonObject } from '@objectsmith/spec';
import { carriedObject } from '../carried-fields.js';
import type { ArchivedObject, SharedRecord } from '../manifest.js';
import { sharedKeys } from '../shared-keys.js';
import { leaveBehind, type Writing } from './writing.js';

/** Writes the stored values of every record, by the names of its fields. Empty ones are left out. */
export async function writeRecords(
  writing: Writing,
  objects: readonly ArchivedObject[],
): Promise<void> {
  const { store, snapshot, organizationId, writer, contents } = writing;
  const total = objects.reduce((sum, { count }) => sum + count, 0);
  const shared = new Map<string, Set<string>>();
  let done = 0;
  for (const { name, count, fields: described } of objects.filter((each) => each.count > 0)) {
    const { table, fields: all } = present(carriedObject(snapshot, name), 'a described object');
    for (const field of all.filter(({ holds }) => holds === 'withheld')) {
      const filled = described.find((each) => each.name === field.name)?.count ?? 0;
      leaveBehind(writing, `The secrets in "${name}.${field.name}" are in no export.`, filled);
    }
    const fields = all.filter(({ holds }) => holds !== 'withheld');
    const batches = store.records.inOrder({
      table,
      columns: fields.map((field) => field.column),
      order: ['created_at', 'id'],
      where: { organization_id: organizationId },
    });
    for await (const rows of batches) {
      const records = rows.map((row) => {
        const record: JsonObject = {};
        fields.forEach(({ name: key, columnType, holds, definition }, at) => {
          const value = decodeValue(row[at] ?? null, columnType);
          if (value !== null) record[key] = value;
          if (holds !== 'shared') return;
          const ids = remember(shared, definition.reference ?? '', () => new Set());
          for (const id of membersOf(value, definition)) ids.add(id as string);
        });
        return record;
      });
      await writer.rows('records', name, records);
      writing.onProgress('Records', (done += rows.length), total);
    }
    contents.records[name] = count;
  }
  for (const [name, ids] of shared) await writeShared(writing, name, [...ids]);
}

async function writeShared(writing: Writing, name: string, ids: string[]): Promise<void> {
  const carried = present(carriedObject(writing.snapshot, name), "a lookup's object");
  const keys = sharedKeys(carried);
  for (const batch of chunks(ids, LIMITS.records)) {
    const rows = await writing.store.records.select({
      table: carried.table,
      columns: [column('id'), ...keys.map((key) => column(key.column))],
      guard: oneOf(column('id'), batch),
    });
    const records = rows.map(([id, ...values]): SharedRecord => ({
      id: String(id),
      keys: keys.flatMap((key, at) => {
        const value = values[at] ?? null;
        return value === null ? [] : [[key.name, value]];
      }),
    }));
    await writing.writer.rows('shared', name, records);
  }
}
