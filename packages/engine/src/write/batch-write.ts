import { AnswerBudget, isRefusal, ObjectsmithError } from '@objectsmith/core';
import {
  isJsonObject,
  fieldTraits,
  type BatchOperation,
  type Json,
  type JsonObject,
} from '@objectsmith/spec';
import type { FieldModel } from '../model/object-model.js';
import type { WriteContext } from '../record-context.js';
import { createRecord } from './create-record.js';
import { deleteRecord } from './delete-record.js';
import { updateRecord } from './update-record.js';

/** Runs operations in order. The first refusal ends them, and says which one it was. */
export async function batchWrite(
  context: WriteContext,
  operations: readonly BatchOperation[],
): Promise<JsonObject[]> {
  const results: JsonObject[] = [];
  const budget = new AnswerBudget();
  for (const [index, operation] of operations.entries()) {
    try {
      const result = await perform(context, operation, results);
      budget.spend(result);
      results.push(result);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      throw new ObjectsmithError(
        error.code,
        `At index ${index}: ${error.message}`,
        { ...error.details, index },
        { cause: error },
      );
    }
  }
  return results;
}

/** In such a field, `{ "$ref": 0 }` is a value like any other. */
function holdsJson(field: FieldModel | undefined): boolean {
  return field?.storage !== undefined && fieldTraits(field).holds === 'any';
}

async function perform(
  context: WriteContext,
  operation: BatchOperation,
  earlier: JsonObject[],
): Promise<JsonObject> {
  const { object, action } = operation;
  const { allFields } = context.schema.serve(object);
  const data = Object.fromEntries(
    Object.entries(operation.data ?? {}).map(([name, value]) => [
      name,
      holdsJson(allFields.get(name)) ? value : resolve(value, earlier),
    ]),
  );
  const id = resolve(operation.id ?? null, earlier);
  if (action === 'create') {
    return (await createRecord(context, object, id === null ? data : { ...data, id })).record;
  }
  if (typeof id !== 'string') {
    throw new ObjectsmithError('INVALID_REQUEST', `To ${action} a record, give its "id".`);
  }
  if (action === 'update') return (await updateRecord(context, { object, id }, data)).record;
  await deleteRecord(context, { object, id });
  return { id };
}

/** `{$ref: n}` stands for the id of the result at index n. */
function resolve(value: Json, earlier: JsonObject[]): Json {
  if (Array.isArray(value)) return value.map((member) => resolve(member, earlier));
  if (!isJsonObject(value) || !Object.hasOwn(value, '$ref')) return value;
  const id = typeof value.$ref === 'number' ? earlier[value.$ref]?.id : undefined;
  if (id === undefined) {
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      '"$ref" must be the index of an earlier operation.',
    );
  }
  return id;
}
