import { z } from 'zod';
import { LIMITS } from '../limits.js';

/** The fields that every record carries. */
export const SYSTEM_FIELDS = [
  'id',
  'organization_id',
  'owner_id',
  'created_at',
  'created_by',
  'updated_at',
  'updated_by',
] as const;

export type SystemField = (typeof SYSTEM_FIELDS)[number];

/** Whether every record has a field of this name. */
export function isSystemField(name: string): name is SystemField {
  return (SYSTEM_FIELDS as readonly string[]).includes(name);
}

const bounded = z
  .string()
  .max(LIMITS.nameLength, `A name has at most ${LIMITS.nameLength} characters`);

/** A name that refers to something. */
export const NameSchema = bounded.regex(
  /^[a-z][a-z0-9_]*$/,
  'A name starts with a lower-case letter and holds only lower-case letters, digits and "_"',
);

/** The name that an object or a field had, or all that it has had, oldest first. */
export const RenamedFromSchema = z.union([NameSchema, z.array(NameSchema).max(LIMITS.records)], {
  error: 'An earlier name, or a list of them',
});

/** A name that an author gives to something. */
export const OwnNameSchema = NameSchema.refine(
  (name) => !name.startsWith('sys_'),
  'Names that start with "sys_" are reserved',
);

export const FieldNameSchema = OwnNameSchema.refine(
  (name): boolean => !isSystemField(name),
  'Every record has this field already; choose another name',
);

/** The name of a view, a capability or a stored item. */
export const DottedNameSchema = bounded.regex(
  /^[a-z][a-z0-9_]*(\.[a-z0-9_]+)*$/,
  'A name starts with a lower-case letter and holds only lower-case letters, digits, "_" and "."',
);

export const PackageIdSchema = z
  .string()
  .max(214)
  .regex(
    /^[a-z][a-z0-9_-]*(\.[a-z0-9][a-z0-9_-]*)*$/,
    'A package id is a reverse domain name in lower case, such as "com.example.desk"',
  );
