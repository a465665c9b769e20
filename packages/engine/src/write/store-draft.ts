import { ObjectsmithError } from '@objectsmith/core';
import { and, UniqueViolation, type Predicate, type SqlValue } from '@objectsmith/driver-sql';
import type { JsonObject } from '@objectsmith/spec';
import type { Policy } from '../access/policy.js';
import { byId } from '../read/get-record.js';
import { fullProjection } from '../read/projection.js';
import type { WriteContext } from '../record-context.js';
import { encodeValue } from '../values/field-values.js';
import type { RecordDraft } from './record-draft.js';

/** A record after a write, as its caller may see it. */
export interface Written {
  id: string;
  record: JsonObject;
  warnings?: string[];
}

/** Inserts a draft, or updates the columns that it changed. */
export async function storeDraft(
  { store, access, now }: WriteContext,
  draft: RecordDraft,
): Promise<void> {
  const { model, previous } = draft;
  if (previous) {
    // `If-Match` compares this stamp, so two writes in one millisecond must not share it.
    const stamp = Math.max(+now, Date.parse(previous.updated_at as string) + 1);
    draft.set('updated_at', new Date(stamp).toISOString());
    draft.set('updated_by', access.user?.id ?? null);
  }
  const values = new Map<string, SqlValue>();
  for (const { name, storage, columnType } of model.allFields.values()) {
    if (storage && (!previous || draft.changed(name))) {
      values.set(storage.column, encodeValue(draft.get(name), columnType));
    }
  }
  try {
    if (previous) await store.records.update(model.table, previous.id as string, values);
    else await store.records.insert(model.table, values);
  } catch (error) {
    throw error instanceof UniqueViolation ? nameFields(error, draft) : error;
  }
}

/** Refuses a stored draft unless it passes the test. */
export async function demandAllowed(draft: RecordDraft, test: Predicate): Promise<void> {
  const { context, model } = draft;
  if (test === true) return;
  if (
    await context.store.records.exists(
      model.table,
      and(byId(draft.get('id') as string).where, test),
    )
  ) {
    return;
  }
  throw new ObjectsmithError(
    'PERMISSION_DENIED',
    `Your row rules, or its parent's sharing, do not allow this record of "${model.name}".`,
  );
}

/** A stored draft as its caller may see it. Of one that a hook has deleted since, that is its id. */
export async function readBack(draft: RecordDraft, policy: Policy): Promise<Written> {
  const { store, policies, now } = draft.context;
  const id = draft.get('id') as string;
  const projection = fullProjection(policy, policies, 'written', () => ({ guard: true }));
  const [row] = await store.records.select(projection.source, byId(id));
  const warnings = draft.warnings.length > 0 ? draft.warnings : undefined;
  return { id, record: row ? projection.record(row, now) : { id }, warnings };
}

function nameFields(error: UniqueViolation, { model }: RecordDraft): ObjectsmithError {
  const fields = [...model.allFields.values()]
    .filter(
      ({ name, storage }) =>
        name !== 'organization_id' && error.columns.includes(storage?.column ?? ''),
    )
    .map(({ name }) => name);
  const message = `Another record of "${model.name}" has the same "${fields.join('" and "')}".`;
  const details = { fields: fields.map((field) => ({ field, code: 'unique', message })) };
  return new ObjectsmithError('UNIQUE_VIOLATION', message, details, { cause: error });
}
