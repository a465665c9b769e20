import { ObjectsmithError } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import { definitionOf, itemRow, keyOf, type ItemRow } from '@objectsmith/registry';
import {
  by,
  isJsonObject,
  isPublicForm,
  type RouteAnswer,
  type TypeTable,
} from '@objectsmith/spec';
import { LEGACY_ITEMS, type LegacyRow } from './tables.js';

const known = new WeakMap<Snapshot, readonly LegacyRow[]>();

/** Every legacy row. They change only with a new revision, so they are read once for each snapshot. */
export async function legacyRows(store: Store, snapshot: Snapshot): Promise<readonly LegacyRow[]> {
  let rows = known.get(snapshot);
  if (!rows) {
    rows = (await store.table(LEGACY_ITEMS).find()).sort(by((row) => keyOf(row) + row.id));
    known.set(snapshot, rows);
  }
  return rows;
}

/** Whether a legacy row is served to its organization. */
export function isServed({ type, state }: LegacyRow, types: TypeTable): boolean {
  return state === 'active' && types.find(type)?.allowOverlay === true;
}

/** Legacy rows as the API shows them. */
export function describeLegacy(rows: readonly LegacyRow[]): RouteAnswer<'listLegacy'> {
  return { items: rows.map(({ body, hash, ...summary }) => summary) };
}

/** The rows that a request names. */
export async function legacyNamed(
  { store, snapshot }: { store: Store; snapshot: Snapshot },
  ids: readonly string[],
): Promise<LegacyRow[]> {
  const rows = await legacyRows(store, snapshot);
  return [...new Set(ids)].map((id) => {
    const row = rows.find((each) => each.id === id);
    if (!row) throw new ObjectsmithError('RESOURCE_NOT_FOUND', `No legacy row has the id "${id}".`);
    return row;
  });
}

/** A view as it must stand so that, if it is a public form which `other` withdrew, it stays withdrawn. */
export function keepWithdrawn(row: ItemRow, other: ItemRow | undefined): ItemRow {
  const view = definitionOf(row, 'view');
  const { config } = row.body;
  const theirs = isJsonObject(other?.body.config) ? other.body.config.sharing : undefined;
  const withdrew =
    isJsonObject(theirs) && (theirs.enabled === false || theirs.allowAnonymous === false);
  if (
    !view ||
    !isPublicForm(view) ||
    !withdrew ||
    !isJsonObject(config) ||
    !isJsonObject(config.sharing)
  ) {
    return row;
  }
  return itemRow(row, row.packageId, {
    ...row.body,
    config: { ...config, sharing: { ...config.sharing, enabled: false } },
  });
}
