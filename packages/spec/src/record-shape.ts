import { holdsFiles } from './schemas/field-files.js';
import {
  isComputed,
  isList,
  isVirtual,
  referenceOf,
  fieldTraits,
  USER_OBJECT,
  type FieldTraits,
} from './schemas/field-types.js';
import type { FieldDefinition } from './schemas/field.js';
import { SYSTEM_FIELDS } from './schemas/names.js';
import type { ObjectDefinition } from './schemas/object.js';

/** One key of a record as a client sees it: what OpenAPI and the generated types are made from. */
export interface RecordKey {
  name: string;
  /** `any` is any JSON. */
  type: 'string' | 'number' | 'boolean' | 'any';
  format?: 'date' | 'date-time' | 'password';
  /** Narrows `any`. */
  structure?: FieldTraits['structure'];
  options?: string[];
  list: boolean;
  nullable: boolean;
  /** What a create may, or must, say of it. */
  input: 'required' | 'optional' | 'never';
  /** A hook can set it, although a caller cannot. */
  isForHooks: boolean;
  /** It is read as a file's description, and written as that or as its id. */
  holdsFiles?: boolean;
  /** For a lookup, its object. */
  reference?: string;
}

const FORMATS = { day: 'date', moment: 'date-time' } as const;

/** The keys of an object's records, as far as each field's own definition tells. */
export function recordKeys({ name: object, fields }: ObjectDefinition): RecordKey[] {
  const system = SYSTEM_FIELDS.map((name): RecordKey => ({
    name,
    type: 'string',
    format: name.endsWith('_at') ? 'date-time' : undefined,
    list: false,
    nullable: name !== 'id' && !name.endsWith('_at'),
    input: name === 'id' || name.endsWith('_id') ? 'optional' : 'never',
    isForHooks: false,
    reference: name === 'owner_id' || name.endsWith('_by') ? USER_OBJECT : undefined,
  }));
  return [
    ...system.slice(0, 1),
    ...Object.entries(fields).map(([name, field]) => declaredKey(object, name, field)),
    ...system.slice(1),
  ];
}

function declaredKey(object: string, name: string, field: FieldDefinition): RecordKey {
  const { holds, structure, calendar, filledBy, needs, isSecret } = fieldTraits(field);
  const isCounted =
    filledBy === 'rollup' &&
    ['count', 'sum', 'avg'].includes(field.summaryOperations?.function ?? '');
  const isServerOwned = isComputed(field) || field.readonly === true;
  const hasDefault =
    field.defaultValue !== undefined || field.options?.some((option) => option.default) === true;
  return {
    name,
    type: isCounted ? 'number' : holds,
    structure: structure ?? undefined,
    format: calendar ? FORMATS[calendar] : isSecret ? 'password' : undefined,
    options: needs === 'options' ? field.options?.map(({ value }) => value) : undefined,
    list: isList(field),
    nullable: field.required !== true,
    input: isServerOwned ? 'never' : field.required && !hasDefault ? 'required' : 'optional',
    isForHooks: isServerOwned && !isVirtual(field) && field.expression === undefined,
    reference: referenceOf(field, object),
    holdsFiles: holdsFiles(field),
  };
}
