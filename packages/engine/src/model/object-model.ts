import { parseExpression, present, remember, type Expression } from '@objectsmith/core';
import type { ColumnType, StorageMap } from '@objectsmith/driver-sql';
import {
  fieldMeant,
  RESOLVED_SYSTEM_FIELDS,
  resolveObject,
  type ResolvedField,
  type ResolvedObject,
} from '@objectsmith/registry';
import { FIELD_KEYS, isList, isVirtual, sourceOf } from '@objectsmith/spec';
import { columnTypeOf } from '../values/field-values.js';
import type { SystemObject } from './system-object.js';

/** A field with its place in the table. */
export interface FieldModel extends ResolvedField {
  list: boolean;
  columnType: ColumnType;
  /** Absent for a formula or a summary. */
  storage?: { column: string; fieldId: string };
}

/** An object with its table. */
export interface ObjectModel extends ResolvedObject {
  table: string;
  tableId: string;
  /** `id`, the declared fields, then the other system fields: the order of a record's keys. */
  allFields: ReadonlyMap<string, FieldModel>;
  system?: SystemObject;
}

/** The model of a published object. */
export function objectModel(object: ResolvedObject, storage: StorageMap): ObjectModel {
  const { id, table } = present(storage.tableOf(object.name), `the table of "${object.name}"`);
  const columns = new Map(
    storage.columnsOf(id).flatMap((entry) => (entry.retired ? [] : [[entry.field, entry]])),
  );
  const declared = [...object.fields.values()].map((field) =>
    fieldModel(
      field,
      isVirtual(field)
        ? undefined
        : present(columns.get(field.name), `the column of "${field.name}"`),
    ),
  );
  return { ...object, table, tableId: id, allFields: withSystemFields(declared, false) };
}

/** The model of a system table. */
export function systemModel(system: SystemObject): ObjectModel {
  const object = resolveObject(system.definition, null);
  const declared = [...object.fields.values()].map((field) =>
    fieldModel(field, { column: system.columns?.[field.name] ?? field.name, fieldId: field.name }),
  );
  const allFields = withSystemFields(declared, system.bare === true);
  return { ...object, table: object.name, tableId: object.name, allFields, system };
}

/** The field that an expression means by a name, which may be `parent`. */
export function fieldNamed(model: ObjectModel, name: string): FieldModel | undefined {
  return model.allFields.get(name) ?? model.allFields.get(fieldMeant(model, name)?.name ?? '');
}

/** A field that the checks at publish guarantee. */
export function knownField(model: ObjectModel, name: string): FieldModel {
  return present(fieldNamed(model, name), `the field "${model.name}.${name}"`);
}

export type StoredField = FieldModel & Required<Pick<FieldModel, 'storage'>>;

const stored = new WeakMap<ObjectModel, StoredField[]>();

/** The fields that have a column. */
export function storedFields(model: ObjectModel): StoredField[] {
  return remember(stored, model, () =>
    [...model.allFields.values()].filter(
      (field): field is StoredField => field.storage !== undefined,
    ),
  );
}

type ExpressionKey = 'expression' | 'requiredWhen' | 'readonlyWhen';

const expressions = new WeakMap<FieldModel, Map<ExpressionKey, Expression>>();

/** One of a field's expressions, parsed once. */
export function expressionOf(field: FieldModel, key: ExpressionKey): Expression | undefined {
  const input = field[key];
  if (input === undefined) return undefined;
  return remember(
    remember(expressions, field, () => new Map()),
    key,
    () => parseExpression(sourceOf(input)),
  );
}

const KEYS = [...FIELD_KEYS, 'declaredIn', 'packageId'];

/** A field with every key, in one order. Code that reads fields for each row then meets one shape, which V8 can optimize. */
export function uniform<More extends object>(
  field: ResolvedField,
  more: More,
): ResolvedField & More {
  const entries = KEYS.map((key) => [key, field[key as keyof ResolvedField]]);
  return Object.fromEntries([...entries, ...Object.entries(more)]) as ResolvedField & More;
}

function fieldModel(field: ResolvedField, storage: FieldModel['storage']): FieldModel {
  return uniform(field, { list: isList(field), columnType: columnTypeOf(field), storage });
}

const SYSTEM_MODELS = [...RESOLVED_SYSTEM_FIELDS.values()].map((field) =>
  fieldModel(field, { column: field.name, fieldId: field.name }),
);

function withSystemFields(declared: FieldModel[], bare: boolean): Map<string, FieldModel> {
  const fields = [
    ...SYSTEM_MODELS.slice(0, 1),
    ...declared,
    ...(bare ? [] : SYSTEM_MODELS.slice(1)),
  ];
  return new Map(fields.map((field) => [field.name, field]));
}
