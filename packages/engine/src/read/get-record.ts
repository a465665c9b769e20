import { AnswerBudget, ObjectsmithError } from '@objectsmith/core';
import { column, compare, type Predicate } from '@objectsmith/driver-sql';
import type { JsonObject } from '@objectsmith/spec';
import type { ObjectModel } from '../model/object-model.js';
import type { ReadContext } from '../record-context.js';
import { expandRecords } from './expand-records.js';
import { fullProjection } from './projection.js';
import { planShape, type Shape, type ShapeRequest } from './shape.js';

const ID = column('id');

/** The selection of one record. */
export function byId(id: string): { where: Predicate } {
  return { where: compare(ID, '=', id) };
}

/** The one answer for a record that does not exist, is another tenant's, or may not be read. */
export function recordNotFound(model: ObjectModel): ObjectsmithError {
  return new ObjectsmithError(
    'RECORD_NOT_FOUND',
    `There is no record of "${model.name}" with that id.`,
  );
}

/** Reads one record. Without `expand`, that is one statement. */
export async function getRecord(
  context: ReadContext,
  object: string,
  id: string,
  request: ShapeRequest,
): Promise<JsonObject> {
  const policy = context.policies.of(context.schema.serve(object));
  policy.demand('read');
  const readers = policy.permitted('read');
  // Where the caller stands differently in several organizations, the record's own one decides.
  const judged = readers.length > 1 ? undefined : planShape(context, policy, readers, request);
  const projection = judged?.projection ?? fullProjection(policy, context.policies, 'read');
  const [row] = await context.store.records.select(projection.source, byId(id));
  if (!row) throw recordNotFound(policy.model);
  const record = projection.record(row, context.now);
  if (!judged) return reshape(context, policy.model, record, request);
  const isDone = judged.expansions.length === 0 && projection.isSmall([row]);
  return isDone ? record : expanded(context, record, judged);
}

/** Narrows and expands a record that was read with all its fields. */
export async function reshape(
  context: ReadContext,
  model: ObjectModel,
  record: JsonObject,
  request: ShapeRequest,
): Promise<JsonObject> {
  const policy = context.policies.of(model);
  const standing = policy.standingIn(record.organization_id);
  const shape = planShape(context, policy, standing ? [standing] : [], request);
  if (!request.fields?.length) return expanded(context, record, shape);
  const kept = new Set([
    'id',
    ...request.fields,
    ...shape.expansions.map(({ field }) => field.name),
  ]);
  const narrowed = Object.fromEntries(Object.entries(record).filter(([name]) => kept.has(name)));
  const paths = request.fields.filter((name) => name.includes('.'));
  if (paths.length > 0) {
    const [row] = await context.store.records.select(
      shape.projection.source,
      byId(record.id as string),
    );
    const far = row && shape.projection.record(row, context.now);
    for (const name of paths) narrowed[name] = far?.[name] ?? null;
  }
  return expanded(context, narrowed, shape);
}

async function expanded(
  context: ReadContext,
  record: JsonObject,
  shape: Shape,
): Promise<JsonObject> {
  const budget = new AnswerBudget();
  budget.spend(record);
  if (shape.expansions.length > 0) await expandRecords(context, [record], shape, budget);
  return record;
}
