import { demand } from '@objectsmith/core';
import type { StorageEntry } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { ChangeContext } from '@objectsmith/metadata-protocol';
import { resolveObject, type Registry, type ResolvedObject } from '@objectsmith/registry';
import { ORGANIZATION_DEFINITIONS, type JsonObject } from '@objectsmith/spec';
import type { SeedWrite } from './tables.js';

/** The system objects that take seeds. */
export const SEEDED_SYSTEM_OBJECTS: ReadonlyMap<string, ResolvedObject> = new Map(
  Object.values(ORGANIZATION_DEFINITIONS).map((each) => [each.name, resolveObject(each, null)]),
);

/** Where a seeded unit or team keeps the id that its author gave it, which under a wall is not its `id`. */
export const EXTERNAL_ID = 'external_id';

export function keepsAuthoredId({ name, fields }: ResolvedObject): boolean {
  return SEEDED_SYSTEM_OBJECTS.has(name) && fields.has(EXTERNAL_ID);
}

/** A unit or a team that someone made by hand is the seed's, if they gave it the seed's id. */
export function byEitherId(object: ResolvedObject, { id, ...others }: JsonObject): JsonObject {
  if (id === undefined) return others;
  return {
    ...others,
    ...(keepsAuthoredId(object) ? { $or: [{ id }, { [EXTERNAL_ID]: id }] } : { id }),
  };
}

export function seededObject(registry: Registry, name: string): ResolvedObject | undefined {
  return registry.object(name) ?? SEEDED_SYSTEM_OBJECTS.get(name);
}

/** What the ledger knows an object's table by. */
export function tableIdOf({ storage }: Snapshot, object: string): string | undefined {
  return SEEDED_SYSTEM_OBJECTS.has(object) ? object : storage.tableOf(object)?.id;
}

/** A snapshot whose storage map has those objects too, under their names, so that seeds treat them as any other. */
export function withSystemTables({ services }: ChangeContext, snapshot: Snapshot): Snapshot {
  const lasting = { packageId: null, retired: null, restorable: true };
  const entries = [...SEEDED_SYSTEM_OBJECTS].flatMap(([name, { fields }]): StorageEntry[] => [
    { ...lasting, kind: 'table', id: name, object: name, table: name },
    ...[...fields.values()].map(({ name: field, type, reference = '' }): StorageEntry => {
      const target = SEEDED_SYSTEM_OBJECTS.has(reference) ? reference : null;
      return {
        ...lasting,
        kind: 'column',
        id: field,
        tableId: name,
        fieldId: field,
        field,
        column: services.engine.columnOf(name, field),
        shape: { type, list: false, target, computed: false },
        conversion: null,
        superseded: false,
      };
    }),
  ]);
  return { ...snapshot, storage: snapshot.storage.with(entries.map((after) => ({ after }))) };
}

/** A tenant's author must not reach by a seed what only its admins may write. */
export function demandSystemWrites(
  { access, confinedTo }: ChangeContext,
  writes: readonly SeedWrite[],
): void {
  if (confinedTo === undefined) return;
  if (writes.some(({ tableId }) => SEEDED_SYSTEM_OBJECTS.has(tableId))) {
    demand(access, ['manage_org_users']);
  }
}
