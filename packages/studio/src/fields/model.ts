import {
  isComputed,
  isList,
  isVirtual,
  referenceOf,
  fieldTraits,
  SYSTEM_FIELD_TYPES,
  TEXT_FIELD,
  USER_OBJECT,
  type FieldDefinition,
  type Json,
  type JsonObject,
  type ObjectDefinition,
  type Organization,
  type RouteAnswer,
} from '@objectsmith/spec';
import { asText, isObject, memberOf, packageOf } from '../text/json.js';
import { labelOf } from '../text/words.js';
import { t } from '../words/t.js';

/** A field, with what its type implies spelt out. */
export interface Field extends FieldDefinition {
  name: string;
  label: string;
  isList: boolean;
  /** Its values need a whole row. */
  isWide: boolean;
  isEditable: boolean;
  /** A formula or a summary. Where the server has said what it gives, `type` is that. */
  isVirtual: boolean;
  /** Why the server can neither filter nor sort by it. */
  refusal?: string;
  /** For the end of a path, the label of its first lookup. */
  behind?: string;
  /** Its record decides who may write this one. */
  isParent?: boolean;
  /** A form view requires it, which the server knows nothing of. */
  isAsked?: boolean;
}

/** An object as one user meets it: without the fields that they may not read. */
export interface Model {
  name: string;
  label: string;
  pluralLabel: string;
  packageId: string | undefined;
  sharingModel: NonNullable<ObjectDefinition['sharingModel']>;
  /** Whether sharing one of its records could open anything. */
  takesShares: boolean;
  /** The declared fields that are not `hidden`. */
  fields: Field[];
  /** Every field that a view may name. */
  byName: Map<string, Field>;
  /** The field that names a record. */
  titleField: Field | undefined;
  /** An object that a lookup points at, if the user may read it. */
  linked: (object: string) => Model | undefined;
}

/** What the user's models depend on, besides their objects. */
interface Setting extends Partial<Pick<RouteAnswer<'getMyPermissions'>, 'fields' | 'computed'>> {
  /** With these, a record also shows which of them it is in. */
  organizations?: readonly Organization[];
  linked?: Model['linked'];
}

export { TEXT_FIELD };

const HOME: FieldDefinition = { type: 'select', label: t('Organization'), readonly: true };

const STAMPS: Record<string, FieldDefinition> = {
  id: { ...TEXT_FIELD, label: 'ID', readonly: true },
  owner_id: { type: SYSTEM_FIELD_TYPES.owner_id, label: t('Owner'), readonly: true },
  created_at: { type: SYSTEM_FIELD_TYPES.created_at, label: t('Created'), readonly: true },
  created_by: { type: SYSTEM_FIELD_TYPES.created_by, label: t('Created by'), readonly: true },
  updated_at: { type: SYSTEM_FIELD_TYPES.updated_at, label: t('Updated'), readonly: true },
  updated_by: { type: SYSTEM_FIELD_TYPES.updated_by, label: t('Updated by'), readonly: true },
};

export function fieldOf(object: string, name: string, definition: FieldDefinition): Field {
  return {
    ...definition,
    name,
    label: labelOf({ label: definition.label, name }),
    reference: referenceOf(definition, object),
    isList: isList(definition),
    isWide: fieldTraits(definition).isLong,
    isEditable: definition.readonly !== true && !isComputed(definition),
    isVirtual: isVirtual(definition),
  };
}

export function modelOf(
  object: ObjectDefinition,
  {
    fields: permissions = {},
    computed = {},
    organizations,
    linked = () => undefined,
  }: Setting = {},
): Model {
  const resolve = (definitions: Record<string, FieldDefinition>): Field[] =>
    Object.entries(definitions).flatMap(([name, definition]) => {
      const key = `${object.name}.${name}`;
      const { readable = true, editable = true } = permissions[key] ?? {};
      const field = {
        ...fieldOf(object.name, name, definition),
        ...(isVirtual(definition) && computed[key]),
      };
      const isParent = object.sharingModel === 'controlled_by_parent' && fieldTraits(field).isOwned;
      return readable ? [{ ...field, isParent, isEditable: field.isEditable && editable }] : [];
    });
  const declared = resolve(object.fields);
  const options = organizations?.map(({ id, name }) => ({ value: id, label: name }));
  const home =
    options && object.tenancy?.enabled !== false
      ? resolve({ organization_id: { ...HOME, options } })
      : [];
  const byName = new Map(
    [...declared, ...home, ...resolve(STAMPS)].map((field) => [field.name, field]),
  );
  const label = labelOf(object);
  const { sharingModel = 'private' } = object;
  return {
    name: object.name,
    label,
    pluralLabel: asText(object.pluralLabel) || label,
    packageId: packageOf(object),
    sharingModel,
    takesShares:
      object.tenancy?.enabled !== false && ['private', 'public_read'].includes(sharingModel),
    fields: declared.filter(({ hidden }) => !hidden),
    byName,
    titleField:
      byName.get(object.nameField ?? 'name') ??
      declared.find((field) => fieldTraits(field).isText && !field.isList && !field.isVirtual),
    linked,
  };
}

/** The members of the user's organizations. */
export const USERS = modelOf({
  name: USER_OBJECT,
  label: t('User'),
  fields: {
    name: { ...TEXT_FIELD, label: t('Name') },
    email: { type: 'email', label: t('Email') },
  },
});

export const UNITS = groupModel('sys_business_unit', t('Business unit'), t('Business units'));
export const TEAMS = groupModel('sys_team', t('Team'), t('Teams'));

function groupModel(name: string, label: string, pluralLabel: string): Model {
  const fields = { name: TEXT_FIELD, organization_id: TEXT_FIELD };
  return modelOf({ name, label, pluralLabel, fields });
}

/** A record's value of a field. */
export function valueOf(record: JsonObject, field: Field): Json {
  return memberOf(record, field.name) ?? null;
}

/** The same, with ids in place of expanded records. */
export function plainValueOf(record: JsonObject, field: Field): Json {
  const value = valueOf(record, field);
  if (!field.reference || value === null) return value;
  return Array.isArray(value) ? value.map(idOf) : idOf(value);
}

/** The id in a lookup, whether it was expanded or not. */
export function idOf(value: Json): string {
  return asText(isObject(value) ? value.id : value);
}

/** What to call a record. */
export function titleOf({ titleField, label }: Model, record: JsonObject): string {
  const title = titleField && !titleField.reference ? asText(valueOf(record, titleField)) : '';
  return title.trim() ? title.slice(0, 120) : `${label} ${idOf(record).slice(-6)}`;
}
