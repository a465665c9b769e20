import { present } from '@objectsmith/core';
import type { ColumnType } from '@objectsmith/driver-sql';
import { columnTypeOf, type Snapshot } from '@objectsmith/engine';
import {
  RESOLVED_SYSTEM_FIELDS,
  type ResolvedField,
  type ResolvedObject,
} from '@objectsmith/registry';
import { fieldTraits, isList, sourceOf, USER_OBJECT, type FieldKind } from '@objectsmith/spec';

/** What becomes of each kind's values. One that is `withheld` is in no archive. */
const KINDS: Record<FieldKind, CarriedField['holds']> = {
  text: 'value',
  number: 'value',
  boolean: 'value',
  day: 'value',
  moment: 'value',
  time: 'value',
  option: 'value',
  json: 'value',
  formula: 'value',
  summary: 'value',
  signature: 'value',
  structured: 'value',
  vector: 'value',
  reference: 'id',
  attachment: 'file',
  secret: 'withheld',
};

/** A stored field, as an archive sees it. */
export interface CarriedField {
  name: string;
  definition: ResolvedField;
  fieldId: string;
  column: string;
  columnType: ColumnType;
  /** `shared` is the id of a record outside tenancy. */
  holds: 'value' | 'id' | 'user' | 'shared' | 'file' | 'withheld';
}

/** An object with its storage. */
export interface CarriedObject {
  object: ResolvedObject;
  table: string;
  tableId: string;
  /** Those that every record has come first. The organization is not among them. */
  fields: CarriedField[];
}

/** An object of a snapshot, whether or not its package is enabled. */
export function carriedObject(snapshot: Snapshot, name: string): CarriedObject | undefined {
  const { registry, storage } = snapshot;
  const [object, entry] = [registry.object(name), storage.tableOf(name)];
  if (!object || !entry) return undefined;
  const carried = (definition: ResolvedField, column: string, fieldId: string): CarriedField => ({
    name: definition.name,
    definition,
    fieldId,
    column,
    columnType: columnTypeOf(definition),
    holds: holdsOf(snapshot, definition),
  });
  const system = [...RESOLVED_SYSTEM_FIELDS.values()]
    .filter((field) => field.name !== 'organization_id')
    .map((field) => carried(field, field.name, field.name));
  const declared = storage
    .columnsOf(entry.id)
    .filter(({ retired }) => !retired)
    .map(({ field, column, fieldId }) =>
      carried(present(object.fields.get(field), `the field "${field}"`), column, fieldId),
    );
  return { object, table: entry.table, tableId: entry.id, fields: [...system, ...declared] };
}

/** The objects whose records belong to organizations. */
export function tenantObjects(snapshot: Snapshot): CarriedObject[] {
  return snapshot.registry
    .objects()
    .filter(({ tenanted }) => tenanted)
    .flatMap(({ name }) => carriedObject(snapshot, name) ?? []);
}

function holdsOf({ registry }: Snapshot, field: ResolvedField): CarriedField['holds'] {
  if (field.name === 'id') return 'id';
  if (field.reference === undefined) return KINDS[fieldTraits(field).kind];
  if (field.reference === USER_OBJECT) return 'user';
  return registry.object(field.reference)?.tenanted === false ? 'shared' : 'id';
}

/** All that two fields must have in common for the stored values of one to be right in the other. */
export function shapeOf({ definition, holds }: CarriedField): string {
  const { type, reference, expression } = definition;
  return [
    isList(definition) ? `a list of ${type}` : type,
    ...(reference === undefined ? [] : [`to "${reference}"`]),
    ...(holds === 'shared' ? ['outside tenancy'] : []),
    ...(expression === undefined ? [] : [`computed as ${sourceOf(expression)}`]),
  ].join(' ');
}
