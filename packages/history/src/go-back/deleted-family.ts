import { chunks, ObjectsmithError, remember } from '@objectsmith/core';
import { and, column, compare, not, oneOf } from '@objectsmith/driver-sql';
import { membersOf } from '@objectsmith/engine';
import { fieldTraits, own, type JsonObject } from '@objectsmith/spec';
import { changesOf, entriesWith, lastEntryOf, SLICE } from '../log/find-changes.js';
import { LoggedTable } from '../log/logged-table.js';
import type { Reading } from '../parts.js';
import { inTrash } from '../reads/list-trash.js';
import { ENTRIES, type ChangeRow } from '../tables.js';

/** A record in the trash. */
export interface Deleted {
  table: LoggedTable;
  id: string;
  /** That of its delete. */
  seq: number;
  /** The records that it cannot do without, by `keyOf`. */
  needs: string[];
}

/** A deleted record, and the change that deleted it. */
export interface Root extends Deleted {
  change: ChangeRow;
}

export const keyOf = (object: string, id: string): string => `${object} ${id}`;

/** A record in the trash that a caller named. One that they could not read is not found. */
export async function findDeleted(reading: Reading, object: string, id: string): Promise<Root> {
  const { store, snapshot, records, since } = reading;
  records.view(object);
  const table = LoggedTable.named(snapshot, object);
  const entry = id.includes('\0') ? undefined : await lastEntryOf(store, table.entry.id, id);
  const change = entry?.action === 'delete' ? (await changesOf(store, [entry]))(entry) : undefined;
  if (
    entry &&
    change &&
    change.at >= since &&
    (await inTrash(reading, table, [entry], false)).length > 0
  ) {
    return { table, id, seq: entry.seq, needs: [], change };
  }
  throw new ObjectsmithError(
    'RECORD_NOT_FOUND',
    `The trash of "${object}" holds no record with that id.`,
  );
}

/** A record and those that its delete took along and that are still in the trash, parents first. */
export async function familyOf(reading: Reading, root: Root): Promise<Deleted[]> {
  const { store, snapshot } = reading;
  const children = new Map<string, Deleted[]>();
  for await (const entries of entriesWith(store, root.change, 'cascade')) {
    const later = await store.table(ENTRIES).find(
      { recordId: entries.map(({ recordId }) => recordId) },
      {
        only: ['tableId', 'recordId', 'seq'],
        matching: and(
          compare(column('seq'), '>', entries[0]?.seq ?? 0),
          not(oneOf(column('change_id'), [root.change.id])),
        ),
      },
    );
    const moved = new Set(later.map(({ tableId, recordId }) => tableId + recordId));
    for (const entry of entries) {
      const table = LoggedTable.live(snapshot, entry.tableId);
      const values = table?.before(entry, null)?.values;
      if (!table || !values || moved.has(entry.tableId + entry.recordId)) continue;
      const { parents, needs } = lookupsOf(table, values);
      const child = { table, id: entry.recordId, seq: entry.seq, needs };
      for (const parent of parents) remember(children, parent, () => []).push(child);
    }
  }
  const family = new Map<string, Deleted>([[keyOf(root.table.name, root.id), root]]);
  for (const key of family.keys()) {
    for (const child of children.get(key) ?? []) {
      if (!family.has(keyOf(child.table.name, child.id))) {
        family.set(keyOf(child.table.name, child.id), child);
      }
    }
  }
  return [...family.values()];
}

/** Without those that also need a deleted record outside the family. They stay in the trash. */
export async function withoutOrphans(
  { store, snapshot }: Reading,
  family: readonly Deleted[],
): Promise<Deleted[]> {
  const there = new Set(family.map(({ table, id }) => keyOf(table.name, id)));
  const outside = new Map<string, Set<string>>();
  for (const key of family.flatMap(({ needs }) => needs).filter((each) => !there.has(each))) {
    const [object = '', id = ''] = key.split(' ');
    remember(outside, object, () => new Set()).add(id);
  }
  for (const [object, ids] of outside) {
    const table = snapshot.storage.tableOf(object)?.table;
    for (const batch of chunks([...ids], SLICE)) {
      const source = {
        table: table ?? '',
        columns: [column('id')],
        guard: oneOf(column('id'), batch),
      };
      const found = table ? (await store.records.select(source)).flat() : batch;
      for (const id of found) there.add(keyOf(object, String(id)));
    }
  }
  for (let staying = family; ;) {
    const orphans = new Set(staying.filter(({ needs }) => needs.some((key) => !there.has(key))));
    if (orphans.size === 0) return [...staying];
    for (const { table, id } of orphans) there.delete(keyOf(table.name, id));
    staying = staying.filter((each) => !orphans.has(each));
  }
}

function lookupsOf(table: LoggedTable, values: JsonObject): Record<'parents' | 'needs', string[]> {
  const [parents, needs]: [string[], string[]] = [[], []];
  for (const field of table.object.fields.values()) {
    const { reference, required, deleteBehavior, multiple } = field;
    if (reference === undefined) continue;
    const keys = membersOf(own(values, field.name) ?? null, field).map((id) =>
      keyOf(reference, id as string),
    );
    const { isOwned } = fieldTraits(field);
    if (isOwned || deleteBehavior === 'cascade') parents.push(...keys);
    if ((isOwned || required) && !multiple) needs.push(...keys);
  }
  return { parents, needs };
}
