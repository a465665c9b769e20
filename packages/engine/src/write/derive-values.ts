import { fieldReads, remember } from '@objectsmith/core';
import type { ResolvedObject } from '@objectsmith/registry';
import { fieldTraits, type Json, type JsonObject } from '@objectsmith/spec';
import {
  expressionOf,
  knownField,
  storedFields,
  type FieldModel,
  type ObjectModel,
  type StoredField,
} from '../model/object-model.js';
import type { WriteContext } from '../record-context.js';
import { defaultExpression, defaultOf, hasDefault } from '../values/default-value.js';
import { acceptValue, fromExpression } from '../values/field-values.js';
import { localized } from '../values/localized.js';
import { Fault } from '../values/value-kind.js';
import { followedBy, followLookups } from './follow-lookups.js';
import { countPast, nextNumber } from './numbers.js';
import type { RecordDraft } from './record-draft.js';

/** Gives a new record its defaults and its numbers, for the fields that its data leaves out. */
export async function fillDefaults(
  context: WriteContext,
  draft: RecordDraft,
  data: JsonObject,
): Promise<void> {
  const { model } = draft;
  const fields = remember(filled, model, () =>
    storedFields(model).filter((field) => isCounted(field) || hasDefault(field)),
  );
  for (const field of fields) {
    const { name, storage } = field;
    if (isCounted(field)) {
      if (draft.get(name) === null) {
        draft.set(name, await nextNumber(context, draft, field, storage));
      } else await countPast(draft, field, storage);
    } else if (!Object.hasOwn(data, name)) await fillDefault(draft, field);
  }
}

/** Whether a field takes its value from a counter. */
export function isCounted(field: FieldModel): boolean {
  return fieldTraits(field).filledBy === 'counter';
}

/** Gives a field its default. */
export async function fillDefault(draft: RecordDraft, field: FieldModel): Promise<void> {
  const expression = defaultExpression(field);
  if (expression) {
    await followLookups(draft, followedBy(expression, draft.model, draft.context.schema));
  }
  setDerived(
    draft,
    field,
    draft.attempt(field.name, () => defaultOf(field, draft.scope)),
  );
}

/** Works out the stored fields that have an expression. */
export function computeFields(draft: RecordDraft): void {
  for (const field of computedFields(draft.model)) {
    const expression = expressionOf(field, 'expression');
    if (expression) {
      setDerived(
        draft,
        field,
        fromExpression(draft.evaluate(expression, field.name), field, draft.timeZone),
      );
    }
  }
}

/** Empty text in a unique field becomes null, which any number of records may hold. */
export function clearEmptyKeys(draft: RecordDraft): void {
  const { model } = draft;
  for (const name of remember(keys, model, () => uniqueFields(model))) {
    if (draft.get(name) === '' && draft.changed(name)) draft.set(name, null);
  }
}

/** The fields that are unique, by themselves or with others. */
export function uniqueFields({
  fields,
  definition,
}: Pick<ResolvedObject, 'fields' | 'definition'>): string[] {
  return [
    ...[...fields.values()].filter(({ unique }) => unique).map(({ name }) => name),
    ...(definition.indexes ?? []).flatMap((index) => (index.unique ? index.fields : [])),
  ];
}

function setDerived(draft: RecordDraft, field: FieldModel, input: Json): void {
  const value = acceptValue(localized(input, field, draft.timeZone), field);
  if (value instanceof Fault) draft.fail(field.name, value);
  else draft.set(field.name, value);
}

const filled = new WeakMap<ObjectModel, StoredField[]>();
const keys = new WeakMap<ObjectModel, string[]>();
const ordered = new WeakMap<ObjectModel, FieldModel[]>();

/** Each after the fields that it reads. */
function computedFields(model: ObjectModel): FieldModel[] {
  return remember(ordered, model, () => {
    const seen = new Set<FieldModel>();
    const result: FieldModel[] = [];
    const visit = (field: FieldModel): void => {
      const expression = seen.has(field) ? undefined : expressionOf(field, 'expression');
      if (!expression) return;
      seen.add(field);
      for (const { name } of fieldReads(expression)) visit(knownField(model, name));
      if (field.storage) result.push(field);
    };
    model.allFields.forEach(visit);
    return result;
  });
}
