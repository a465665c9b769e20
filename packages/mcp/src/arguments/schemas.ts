import { parseJson } from '@objectsmith/core';
import { isJsonObject, LIMITS } from '@objectsmith/spec';
import { z } from 'zod';
import { readFilter } from './read-filter.js';
import { readSort } from './read-sort.js';

// Each schema is listed in its plainest form, and takes the others that models send as well.

/** Models often send a list or an object as JSON in a text. */
export function unquoted(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  return parseJson(value, 'An argument', 'INVALID_REQUEST', 'text');
}

/** Some models send every argument, with null or an empty text for those that they have no use for. */
export function filledIn(given: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(given).filter(([, value]) => value !== null && value !== ''),
  );
}

/** A member of a list, whose keys are read like arguments. */
export function member<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  return z.preprocess((given) => (isJsonObject(given) ? filledIn(given) : given), schema);
}

/** A name or an id that could stand in an address. The bounds are not listed, since a model pays for each word. */
export const Name = z
  .string()
  .refine(({ length }) => length > 0 && length <= 2000, 'Must have 1 to 2000 characters');

export const ObjectName = Name.describe('The name of an object, from list_objects.');

export const RecordId = Name.describe('The "id" of a record.');

export const PackageId = Name.describe('The id of a package, from list_packages.');

export const Values = z.preprocess(unquoted, z.looseObject({}));

export const Flag = z
  .preprocess((value) => (value === 'true' ? true : value === 'false' ? false : value), z.boolean())
  .optional();

export const DryRun = Flag.describe('Only says what it would do.');

export const Count = z.preprocess(
  (value) => (typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value),
  z.int().min(0).max(1_000_000_000),
);

export const PAGE_SIZE = 20;

export const PAGING = {
  top: Count.optional().describe(
    `How many to give: ${PAGE_SIZE} by default, ${LIMITS.records} at most.`,
  ),
  cursor: z.string().optional().describe("The last answer's nextCursor, for the next page."),
};

export const Names = z.preprocess((given) => {
  const value = unquoted(given);
  return typeof value === 'string' ? value.split(',').flatMap((name) => name.trim() || []) : value;
}, z.array(z.string()));

export const Filter = z
  .preprocess((value) => readFilter(unquoted(value)), z.looseObject({}))
  .optional();

export const Sort = z.preprocess((value) => readSort(unquoted(value)), z.string()).optional();
