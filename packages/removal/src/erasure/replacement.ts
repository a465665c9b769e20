import {
  and,
  column,
  not,
  oneOf,
  or,
  type ColumnEntry,
  type Predicate,
  type Store,
  type TableEntry,
} from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import { fieldTraits, own, type JsonObject } from '@objectsmith/spec';

/** A column that may name what is being erased. */
export interface Link {
  column: string;
  field: string;
  list: boolean;
  /** Absent for a field that every record has. */
  entry?: ColumnEntry;
  /** Who takes its place there. */
  heirId: string | null;
  /** The rows in which it may. */
  suspects: Predicate;
  /** Those of some ids that are being erased. */
  goneAmong(store: Store, ids: string[]): Promise<readonly string[]>;
}

/** What an erasure changes in the records that stay: the links of each table. */
export type Replacement = (snapshot: Snapshot, table: TableEntry) => Link[];

/** Whether a table is in service for an object outside tenancy. */
export function isShared({ registry }: Snapshot, { object, retired }: TableEntry): boolean {
  return !retired && registry.object(object)?.tenanted === false;
}

/** Puts an heir in some users' place, except as the author of a record and in the `cleared` fields. */
export function handOver(
  userIds: readonly string[],
  heirId: string | null,
  cleared: readonly string[],
): Replacement {
  function link(name: string, heir: string | null, entry?: ColumnEntry): Link {
    const [subject, list] = [column(name), entry?.shape.list ?? false];
    return {
      column: name,
      field: entry?.field ?? name,
      list,
      entry,
      heirId: heir,
      suspects: list ? { kind: 'listHolds', subject, values: userIds } : oneOf(subject, userIds),
      goneAmong: () => Promise.resolve(userIds),
    };
  }
  return ({ storage }, table) => [
    link('owner_id', heirId),
    ...storage
      .columnsOf(table.id)
      .filter(({ shape }) => fieldTraits(shape).target === 'users')
      .map((each) => link(each.column, cleared.includes(each.fieldId) ? null : heirId, each)),
    link('created_by', null),
    link('updated_by', null),
  ];
}

/** The same replacement, for the records of organizations alone. */
export function withinTenancy(replacement: Replacement): Replacement {
  return (snapshot, table) => (isShared(snapshot, table) ? [] : replacement(snapshot, table));
}

/** Empties the lookups that point at an organization's records. */
export function unlink(organizationId: string): Replacement {
  const theirs = oneOf(column('organization_id'), [organizationId]);
  return (snapshot, table) =>
    snapshot.storage.columnsOf(table.id).flatMap((entry): Link[] => {
      const target = snapshot.storage.tables.get(entry.shape.target ?? '');
      if (!target || isShared(snapshot, target)) return [];
      const [subject, { list }] = [column(entry.column), entry.shape];
      const related = { kind: 'related', subject, table: target.table, key: 'id' } as const;
      async function goneAmong(store: Store, ids: string[]): Promise<string[]> {
        const guard = and(oneOf(column('id'), ids), theirs);
        const source = { table: related.table, columns: [column('id')], guard };
        return (await store.records.select(source)).map(([id]) => String(id));
      }
      const suspects = list ? not({ kind: 'null', subject }) : { ...related, where: theirs };
      return [
        {
          column: entry.column,
          field: entry.field,
          list,
          entry,
          heirId: null,
          suspects,
          goneAmong,
        },
      ];
    });
}

/** The rows in which any of some links may name what is being erased. */
export function suspectsOf(links: readonly Link[]): Predicate {
  return or(...links.map(({ suspects }) => suspects));
}

/** Values by column, after a replacement. It is the same object if nothing changes. */
export async function cleanValues(
  replacement: Replacement,
  store: Store,
  snapshot: Snapshot,
  tableId: string,
  values: JsonObject,
): Promise<JsonObject> {
  const table = snapshot.storage.tables.get(tableId);
  let cleaned = values;
  for (const link of table ? replacement(snapshot, table) : []) {
    const ids = [own(values, link.column)].flat().filter((id) => typeof id === 'string');
    const gone = ids.length > 0 ? await link.goneAmong(store, ids) : [];
    if (!ids.some((id) => gone.includes(id))) continue;
    const left = [...new Set(ids.flatMap((id) => (gone.includes(id) ? (link.heirId ?? []) : id)))];
    cleaned = { ...cleaned, [link.column]: link.list ? left : (left[0] ?? null) };
  }
  return cleaned;
}
