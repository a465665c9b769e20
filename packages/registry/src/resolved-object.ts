import {
  referenceOf,
  SYSTEM_FIELD_TYPES,
  SYSTEM_FIELDS,
  fieldTraits,
  USER_OBJECT,
  type FieldDefinition,
  type ItemKey,
  type ObjectDefinition,
  type SharingModel,
} from '@objectsmith/spec';
import { definitionOf, type ItemRow } from './item-row.js';

/** A field with what its type implies filled in. */
export interface ResolvedField extends Omit<FieldDefinition, 'name'> {
  name: string;
  /** The object or extension that declares it. */
  declaredIn: ItemKey;
  packageId: string | null;
}

/** An object with the fields of its extensions. */
export interface ResolvedObject {
  name: string;
  packageId: string | null;
  definition: ObjectDefinition;
  tenanted: boolean;
  sharingModel: SharingModel;
  /** The declared fields; not those that every record has. */
  fields: ReadonlyMap<string, ResolvedField>;
}

/** The fields that every record has. */
export const RESOLVED_SYSTEM_FIELDS: ReadonlyMap<string, ResolvedField> = new Map(
  SYSTEM_FIELDS.map((name) => {
    const origin = { type: 'object', name: '', packageId: null };
    return [name, resolveField('', name, { type: SYSTEM_FIELD_TYPES[name] }, origin)];
  }),
);

/** Puts an object together. Of two fields with one name the first stays; the check reports the other. */
export function resolveObject(
  definition: ObjectDefinition,
  packageId: string | null,
  extensions: readonly ItemRow[] = [],
): ResolvedObject {
  const { name } = definition;
  const fields = new Map<string, ResolvedField>();
  const add = (declared: ObjectDefinition['fields'], origin: Origin): void => {
    for (const [field, keys] of Object.entries(declared)) {
      if (!fields.has(field)) fields.set(field, resolveField(name, field, keys, origin));
    }
  };
  add(definition.fields, { type: 'object', name, packageId });
  for (const row of extensions) add(definitionOf(row, 'object_extension')?.fields ?? {}, row);
  return {
    name,
    packageId,
    definition,
    tenanted: definition.tenancy?.enabled !== false,
    sharingModel: definition.sharingModel ?? 'private',
    fields,
  };
}

/** A declared or system field. */
export function fieldOf(object: ResolvedObject, name: string): ResolvedField | undefined {
  return object.fields.get(name) ?? RESOLVED_SYSTEM_FIELDS.get(name);
}

/** The field whose record decides access under `controlled_by_parent`. */
export function parentField(object: ResolvedObject): ResolvedField | undefined {
  const own = [...object.fields.values()].filter((field) => field.declaredIn.type === 'object');
  const lookups = own.filter(
    (field) => fieldTraits(field).target === 'named' && field.required && !field.multiple,
  );
  return (
    own.find((field) => fieldTraits(field).isOwned) ??
    (lookups.length === 1 ? lookups[0] : undefined)
  );
}

/** The fields of a summary's child object that could tie it to the parent. A valid summary has one. */
export function summaryLinks(
  summary: ResolvedField,
  parent: string,
  child: ResolvedObject,
): ResolvedField[] {
  const named = summary.summaryOperations?.relationshipField;
  const links = [...child.fields.values()].filter(
    (field) =>
      field.reference === parent && !field.multiple && (named ?? field.name) === field.name,
  );
  const masters = links.filter((field) => fieldTraits(field).isOwned);
  return masters.length > 0 ? masters : links;
}

type Origin = ItemKey & { packageId: string | null };

function resolveField(
  object: string,
  name: string,
  keys: FieldDefinition,
  origin: Origin,
): ResolvedField {
  const type = keys.type === 'lookup' && keys.reference === USER_OBJECT ? 'user' : keys.type;
  return {
    ...keys,
    name,
    type,
    reference: referenceOf(keys, object),
    scale: keys.scale ?? fieldTraits(keys).scale,
    declaredIn: { type: origin.type, name: origin.name },
    packageId: origin.packageId,
  };
}
