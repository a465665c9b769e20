import { ObjectsmithError } from '@objectsmith/core';
import { definitionOf, itemRow, type ItemRow, type LegacyRow } from '@objectsmith/registry';
import { isJsonObject, isPublicForm, type RouteAnswer, type TypeTable } from '@objectsmith/spec';

/** Whether a legacy row is served to its organization. */
export function isServed({ type, state }: LegacyRow, types: TypeTable): boolean {
  return state === 'active' && types.find(type)?.allowOverlay === true;
}

/** Legacy rows as the API shows them. */
export function describeLegacy(rows: readonly LegacyRow[]): RouteAnswer<'listLegacy'> {
  return { items: rows.map(({ body, hash, ...summary }) => summary) };
}

/** The rows that a request names. */
export function legacyNamed(rows: readonly LegacyRow[], ids: readonly string[]): LegacyRow[] {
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
