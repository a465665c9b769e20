import { chunks, present, remember } from '@objectsmith/core';
import { and, column, oneOf, type Predicate } from '@objectsmith/driver-sql';
import { LIMITS, fieldTraits, type Json } from '@objectsmith/spec';
import type { FieldModel } from '../model/object-model.js';
import { byId } from '../read/get-record.js';
import type { WriteContext } from '../record-context.js';
import { membersOf } from '../values/field-values.js';
import type { RecordDraft } from './record-draft.js';

/**
 * Checks the lookups that a write sets. A target that is in another organization, or that the caller
 * may not read, fails exactly as one that does not exist.
 */
export async function checkLookups(
  context: WriteContext,
  draft: RecordDraft,
  batch?: LookupBatch,
): Promise<void> {
  for (const field of draft.model.allFields.values()) {
    const { name } = field;
    if (
      !field.reference ||
      name === 'created_by' ||
      name === 'updated_by' ||
      (name === 'owner_id' && draft.get(name) === context.access.user?.id) ||
      !draft.changed(name)
    ) {
      continue;
    }
    const known = new Set(membersOf(draft.before(name), field));
    const ids = [...new Set(membersOf(draft.get(name), field) as string[])].filter(
      (id) => !known.has(id) && !context.load?.promisedIds.has(id),
    );
    if (ids.length === 0) continue;
    if (batch) batch.add(draft, field, ids);
    else if (
      !draft.settled?.includes(name) &&
      (await findTargets(context, draft, field, ids)).length < ids.length
    ) {
      const what = context.schema.known(field.reference).system?.homes
        ? 'a member of the organization'
        : `an existing record of "${field.reference}"`;
      draft.fail(name, { code: 'reference_not_found', message: `must be the id of ${what}` });
    } else if (
      fieldTraits(field).target === 'self' &&
      field.reference === draft.model.name &&
      (await formsLoop(context, draft, field))
    ) {
      draft.fail(name, {
        code: 'circular_reference',
        message: 'would make the record its own ancestor',
      });
    }
  }
}

/** The lookups of many new records, to be checked at once. */
export class LookupBatch {
  readonly #named = new Map<string, { draft: RecordDraft; field: FieldModel; ids: Set<string> }>();

  add(draft: RecordDraft, field: FieldModel, ids: readonly string[]): void {
    const key = `${field.name} ${String(draft.organizationId)}`;
    const named = remember(this.#named, key, () => ({ draft, field, ids: new Set<string>() }));
    for (const id of ids) named.ids.add(id);
  }

  /** Refuses them all, if any target is missing. */
  async check(context: WriteContext): Promise<void> {
    for (const { draft, field, ids } of this.#named.values()) {
      if ((await findTargets(context, draft, field, [...ids])).length === ids.size) continue;
      draft.fail(field.name, { code: 'reference_not_found', message: 'names a missing record' });
      draft.refuseIfFailed();
    }
  }
}

/** The records that a write may point a lookup at. An API key need not be able to read them, as long as its user can. */
export function targetsOpenTo(
  draft: RecordDraft,
  field: FieldModel,
  isVouchedFor = draft.setByHooks.has(field.name),
): Predicate {
  const { schema, policies } = draft.context;
  const target = schema.known(field.reference);
  const homes = target.system?.homes;
  return homes
    ? { kind: 'related', subject: column('id'), ...homes, where: isNear(draft) }
    : and(isVouchedFor || policies.ofUser(target).rows('read'), !target.tenanted || isNear(draft));
}

function isNear({ organizationId }: RecordDraft): Predicate {
  return oneOf(column('organization_id'), [organizationId ?? '']);
}

/** Those of the ids that a lookup may point at. */
export async function findTargets(
  context: WriteContext,
  draft: RecordDraft,
  field: FieldModel,
  ids: string[],
  isVouchedFor?: boolean,
): Promise<string[]> {
  const { store, schema } = context;
  const target = schema.known(field.reference);
  const homes = target.system?.homes;
  const key = column(homes?.key ?? 'id');
  const guard = homes ? isNear(draft) : targetsOpenTo(draft, field, isVouchedFor);
  const found: string[] = [];
  for (const batch of chunks(ids, LIMITS.records)) {
    const source = {
      table: homes?.table ?? target.table,
      columns: [key],
      guard: and(guard, oneOf(key, batch)),
    };
    // The targets are kept until this commits, so that a delete which races with it finds this record.
    for (const [id] of await store.records.select(source, { lock: 'keep' })) found.push(String(id));
  }
  return found;
}

async function formsLoop(
  { store }: WriteContext,
  draft: RecordDraft,
  field: FieldModel,
): Promise<boolean> {
  const source = {
    table: draft.model.table,
    columns: [column(present(field.storage, 'a column').column)],
    guard: true,
  };
  const seen = new Set<Json>([draft.get('id')]);
  for (let id = draft.get(field.name); typeof id === 'string' && draft.previous;) {
    if (seen.has(id)) return true;
    seen.add(id);
    // Two moves that each pass could form a loop together, so the ancestors are held still.
    id = (await store.records.select(source, { ...byId(id), lock: 'change' }))[0]?.[0] ?? null;
  }
  return false;
}
