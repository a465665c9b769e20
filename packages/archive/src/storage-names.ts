import type { Snapshot } from '@objectsmith/engine';
import { tenantObjects } from './carried-fields.js';

/** Pairs of an id of the storage map and its name in an archive, for all that an organization's records are kept in. */
export function storageNames(snapshot: Snapshot): Record<'table' | 'field', [string, string][]> {
  const objects = tenantObjects(snapshot);
  return {
    table: objects.map(({ tableId, object }) => [tableId, object.name]),
    field: objects.flatMap(({ object, fields }) =>
      fields
        .filter(({ name }) => object.fields.has(name))
        .map(({ fieldId, name }): [string, string] => [fieldId, `${object.name}.${name}`]),
    ),
  };
}
