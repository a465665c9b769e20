import { chunks, groupBy, ObjectsmithError, remember } from '@objectsmith/core';
import { and, column, compare, not, oneOf, or } from '@objectsmith/driver-sql';
import { fieldTraits, own } from '@objectsmith/spec';
import { changesOf, entriesWith, lastEntryOf, SLICE } from '../log/find-changes.js';
import { LoggedTable } from '../log/logged-table.js';
import type { Reading } from '../parts.js';
import { inTrash } from '../reads/list-trash.js';
import { CHANGES, ENTRIES, type ChangeRow, type Entry } from '../tables.js';

/** A record in the trash. */
export interface Deleted {
  table: LoggedTable;
  id: string;
  /** That of its delete. */
  seq: number;
  organizationId: string;
  /** The records that it cannot do without, by `keyOf`. */
  needs: string[];
}

/** A deleted record, and the change that deleted it. */
export interface Root extends Deleted {
  changeId: string;
  /** Its parts in the caller's organizations. A shared record's delete may have reached into several. */
  changes: ChangeRow[];
}

const keyOf = (tableId: string, id: string): string => `${tableId} ${id}`;

/** A record in the trash that a caller named. One that they could not read is not found. */
export async function findDeleted(reading: Reading, object: string, id: string): Promise<Root> {
  const { store, snapshot, access, records, since } = reading;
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
    const { seq, changeId, organizationId } = entry;
    const homes = [organizationId, ...access.scope.map((part) => part.organizationId)];
    const parts = await store.table(CHANGES).find({ id: changeId });
    const changes = parts.filter((part) => homes.includes(part.organizationId));
    return { table, id, seq, organizationId, needs: [], changeId, changes };
  }
  throw new ObjectsmithError(
    'RECORD_NOT_FOUND',
    `The trash of "${object}" does not hold that record. It may have been restored or erased.`,
  );
}

/** A record and those that its delete took along and that are still in the trash, parents first. Their objects may be retired. */
export async function familyOf({ store, snapshot }: Reading, root: Root): Promise<Deleted[]> {
  const children = new Map<string, Deleted[]>();
  for await (const entries of entriesWith(store, root.changes, 'cascade')) {
    const matching = and(
      compare(column('seq'), '>', entries[0]?.seq ?? 0),
      or(not(oneOf(column('change_id'), [root.changeId])), oneOf(column('action'), ['erase'])),
    );
    const recordId = entries.map((entry) => entry.recordId);
    const later = await store
      .table(ENTRIES)
      .find({ recordId }, { only: ['tableId', 'recordId'], matching });
    const moved = new Set(later.map((entry) => keyOf(entry.tableId, entry.recordId)));
    for (const entry of entries) {
      const { tableId, recordId: id, seq, organizationId, action } = entry;
      if (action !== 'delete' || moved.has(keyOf(tableId, id))) continue;
      const table = LoggedTable.of(snapshot, tableId);
      const { parents, needs } = lookupsOf(table, entry);
      const child = { table, id, seq, organizationId, needs };
      for (const parent of parents) remember(children, parent, () => []).push(child);
    }
  }
  const family = new Map<string, Deleted>([[keyOf(root.table.entry.id, root.id), root]]);
  for (const parent of family.keys()) {
    for (const child of children.get(parent) ?? []) {
      remember(family, keyOf(child.table.entry.id, child.id), () => child);
    }
  }
  return [...family.values()];
}

/** Without those of retired objects, and those that also need a deleted record outside the family. They stay in the trash. */
export async function withoutOrphans(
  { store, snapshot }: Reading,
  family: readonly Deleted[],
): Promise<Deleted[]> {
  let staying = family.filter(({ table }) => !table.entry.retired);
  const there = new Set(staying.map(({ table, id }) => keyOf(table.entry.id, id)));
  const outside = new Set(staying.flatMap(({ needs }) => needs).filter((key) => !there.has(key)));
  for (const [tableId, keys] of groupBy(outside, (key) => key.split(' ', 1).join())) {
    for (const batch of chunks(keys, SLICE)) {
      const ids = batch.map((key) => key.slice(tableId.length + 1));
      const found = (await LoggedTable.live(snapshot, tableId)?.existing(store, ids)) ?? ids;
      for (const id of found) there.add(keyOf(tableId, id));
    }
  }
  for (;;) {
    const orphans = new Set(staying.filter(({ needs }) => needs.some((key) => !there.has(key))));
    if (orphans.size === 0) return staying;
    for (const { table, id } of orphans) there.delete(keyOf(table.entry.id, id));
    staying = staying.filter((each) => !orphans.has(each));
  }
}

/** The lookup that took a record along may no longer cascade. If none does today, any may have been that one. */
function lookupsOf(table: LoggedTable, { former }: Entry): Record<'parents' | 'needs', string[]> {
  const lookups = table.columns.flatMap(({ shape, column: name, field: fieldName, retired }) => {
    const ids = [own(former ?? undefined, name) ?? []].flat() as string[];
    const { target } = shape;
    if (target === null || ids.length === 0) return [];
    const field = (retired ?? table.entry.retired) ? undefined : table.object.fields.get(fieldName);
    const isOwned = fieldTraits(shape).isOwned;
    return {
      keys: ids.map((id) => keyOf(target, id)),
      cascades: isOwned || field?.deleteBehavior === 'cascade',
      isNeeded: field !== undefined && (isOwned || field.required === true) && !shape.list,
    };
  });
  const cascading = lookups.filter(({ cascades }) => cascades);
  return {
    parents: (cascading.length > 0 ? cascading : lookups).flatMap(({ keys }) => keys),
    needs: lookups.flatMap(({ keys, isNeeded }) => (isNeeded ? keys : [])),
  };
}
