import { evaluate, ExpressionError, parseExpression, type Clock } from '@objectsmith/core';
import { fromExpression, membersOf, validationFailed } from '@objectsmith/engine';
import { fieldOf, type ResolvedField } from '@objectsmith/registry';
import { embeddedSource, isList, fieldTraits, type Json, type JsonObject } from '@objectsmith/spec';
import type { SeedRow } from './seed-row.js';
import type { SeedRows } from './seed-rows.js';

/** A seed record's values for the engine, with expressions worked out and lookups turned into ids. */
export async function seedValues(
  rows: SeedRows,
  row: SeedRow,
  names: readonly string[],
): Promise<JsonObject> {
  const { now, services } = rows.context;
  const clock = { now: new Date(now), timeZone: services.engine.zoneOf(row.organizationId) };
  const values: JsonObject = {};
  for (const name of names) {
    const field = fieldOf(row.object, name);
    const value = field ? workOut(row.authored[name] ?? null, field, row, clock) : null;
    values[name] = field?.reference ? await resolve(rows, row, field, value) : value;
  }
  return values;
}

/** Whether a new record needs a seeded one that has been deleted. */
export async function needsDeleted(
  rows: SeedRows,
  { object, authored, organizationId }: SeedRow,
): Promise<boolean> {
  for (const [name, value] of Object.entries(authored)) {
    const field = object.fields.get(name);
    if (
      !field?.reference ||
      value === null ||
      isList(field) ||
      !(field.required ?? fieldTraits(field).isOwned)
    ) {
      continue;
    }
    if ((await rows.target(field.reference, organizationId, value)) === 'gone') return true;
  }
  return false;
}

function workOut(
  value: Json,
  field: ResolvedField,
  { organizationId }: SeedRow,
  clock: Clock,
): Json {
  const source = embeddedSource(value);
  if (source === undefined) return value;
  const user = {
    id: null,
    email: null,
    name: null,
    organization_id: organizationId,
    positions: [],
  };
  try {
    return fromExpression(
      evaluate(parseExpression(source), { record: () => null, user, ...clock }),
      field,
      clock.timeZone,
    );
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    throw validationFailed([
      {
        field: field.name,
        code: 'expression_failed',
        message: `The expression for "${field.name}" is not valid. ${error.message}`,
      },
    ]);
  }
}

async function resolve(
  rows: SeedRows,
  row: SeedRow,
  field: ResolvedField,
  value: Json,
): Promise<Json> {
  const ids: string[] = [];
  for (const key of membersOf(value, field)) {
    const target = await rows.target(field.reference ?? '', row.organizationId, key);
    if (target === undefined) {
      const message = `"${field.name}" names ${JSON.stringify(key)}, and "${String(field.reference)}" has no record with that key.`;
      throw validationFailed([{ field: field.name, code: 'reference_not_found', message }]);
    }
    if (target !== 'gone') ids.push(target.id);
  }
  return isList(field) && value !== null ? ids : (ids[0] ?? null);
}
