import type { Snapshot } from '@objectsmith/engine';
import type { ResolvedObject } from '@objectsmith/registry';
import { asText, fieldTraits, own, type JsonObject } from '@objectsmith/spec';

const TITLE_LENGTH = 120;

/** The object that a table holds today, unless that has been removed or its package is disabled. */
export function objectOf(
  { storage, registry }: Snapshot,
  tableId: string,
): ResolvedObject | undefined {
  const entry = storage.tables.get(tableId);
  const object = entry && !entry.retired ? registry.object(entry.object) : undefined;
  return object && registry.isEnabled(object.packageId) ? object : undefined;
}

export function objectLabelOf(snapshot: Snapshot, tableId: string): string {
  const label = objectOf(snapshot, tableId)?.definition.label;
  return typeof label === 'string' ? label : (snapshot.storage.tables.get(tableId)?.object ?? '');
}

/** What names a record, if its reader has been given that. */
export function titleOf(
  { definition, fields }: ResolvedObject,
  record: JsonObject,
): string | undefined {
  const field =
    fields.get(definition.nameField ?? 'name') ??
    [...fields.values()].find((each) => fieldTraits(each).isText);
  const title = field && !field.reference ? asText(own(record, field.name) ?? null) : '';
  return title.trim().slice(0, TITLE_LENGTH) || undefined;
}
