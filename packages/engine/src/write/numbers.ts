import { dayOf, isWalled, ObjectsmithError } from '@objectsmith/core';
import { and, column, oneOf } from '@objectsmith/driver-sql';
import { numberFormatOf } from '@objectsmith/registry';
import { fieldTraits, own, type JsonObject } from '@objectsmith/spec';
import { storedFields, type FieldModel } from '../model/object-model.js';
import type { WriteContext } from '../record-context.js';
import type { RecordDraft } from './record-draft.js';

/** A new record's number, by its organization's calendar. A unique field's counter steps over the values that are taken. */
export async function nextNumber(
  { store, posture }: WriteContext,
  draft: RecordDraft,
  field: FieldModel,
  storage: NonNullable<FieldModel['storage']>,
): Promise<string> {
  const home = draft.get('organization_id') as string | null;
  const organizationId = field.unique === 'global' ? null : home;
  const format = numberFormatOf(field);
  const day = dayOf(new Date(draft.get('created_at') as string), draft.timeZone);
  const counter = { fieldId: storage.fieldId, series: format.seriesOn(day) };
  for (;;) {
    const count = await (organizationId === null && isWalled(posture)
      ? store.takeSharedNumber(counter)
      : store.takeNumber(counter, organizationId));
    const text = format.write(day, count);
    const taken = and(
      organizationId === null || oneOf(column('organization_id'), [organizationId]),
      oneOf(column(storage.column, field.columnType), [text]),
    );
    if (field.unique && (await store.records.exists(draft.model.table, taken))) continue;
    // The organization's own counter keeps up, for the day that it counts for itself again.
    if (organizationId !== home) await store.raiseCounter(counter, home, count);
    return text;
  }
}

/** Moves a counter past a number that the system gives, where no unique rule would make it step over that. */
export async function countPast(
  draft: RecordDraft,
  field: FieldModel,
  { fieldId }: NonNullable<FieldModel['storage']>,
): Promise<void> {
  const { store, posture } = draft.context;
  const home = draft.get('organization_id') as string | null;
  // One tenant must not move a counter that all share.
  if (field.unique || (home === null && isWalled(posture)) || bringsNumber(draft, field)) return;
  const { series, count } = numberFormatOf(field).read(draft.get(field.name)) ?? {};
  if (series === undefined || count === undefined) return;
  await store.raiseCounter({ fieldId, series }, home, count);
}

/** Whether a new record may bring its own value for a field that a counter fills. */
export function bringsNumber(
  { context, model, previous }: RecordDraft,
  field: FieldModel,
): boolean {
  return (
    !previous && context.historical === model.name && fieldTraits(field).filledBy === 'counter'
  );
}

/** Moves counters past the numbers that some historical records are about to bring, so that none is given again. */
export async function reserveNumbers(
  { store, schema, policies, access, posture }: WriteContext,
  object: string,
  records: readonly JsonObject[],
): Promise<void> {
  const policy = policies.of(schema.serve(object));
  for (const field of storedFields(policy.model)) {
    if (fieldTraits(field).filledBy !== 'counter') continue;
    const isForAll = field.unique === 'global' || !policy.model.tenanted;
    for (const data of records) {
      const value = own(data, field.name) ?? null;
      const named = own(data, 'organization_id') ?? access.active?.organizationId;
      const home = policy.model.tenanted && typeof named === 'string' ? named : null;
      if (value === null || !policy.standingIn(home)?.permission.allowCreate) continue;
      if (isForAll && isWalled(posture) && !access.isOperator) throw countsForAll(field);
      const { series, count } = numberFormatOf(field).read(value) ?? {};
      if (series === undefined || count === undefined) continue;
      const counter = { fieldId: field.storage.fieldId, series };
      if (home !== null) await store.raiseCounter(counter, home, count);
      if (isForAll) await store.raiseCounter(counter, null, count);
    }
  }
}

function countsForAll({ name }: FieldModel): ObjectsmithError {
  return new ObjectsmithError(
    'PERMISSION_DENIED',
    `"${name}" counts across all organizations, so only the operator can import its numbers. Leave its column out.`,
    { field: name },
  );
}
