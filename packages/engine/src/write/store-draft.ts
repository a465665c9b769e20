import { ObjectsmithError, present } from '@objectsmith/core';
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
  { session, access, now }: WriteContext,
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
    if (previous) await session.records.update(model.table, previous.id as string, values);
    else await session.records.insert(model.table, values);
  } catch (error) {
    throw error instanceof UniqueViolation ? nameFields(error, draft) : error;
  }
}

/** Reads a stored draft back, and refuses it unless it passes the test. */
export async function readBack(
  context: WriteContext,
  draft: RecordDraft,
  policy: Policy,
  test: Predicate,
): Promise<Written> {
  const id = draft.get('id') as string;
  const projection = fullProjection(policy, context.policies, 'written', () => ({ guard: true }));
  const { records } = context.session;
  if (test !== true && !(await records.exists(policy.model.table, and(byId(id).where, test)))) {
    throw new ObjectsmithError(
      'PERMISSION_DENIED',
      `Your row rules, or its parent's sharing, do not allow this record of "${policy.model.name}".`,
    );
  }
  const [row] = await records.select(projection.source, byId(id));
  const warnings = draft.warnings.length > 0 ? draft.warnings : undefined;
  return {
    id,
    record: projection.record(present(row, 'the written record'), context.now),
    warnings,
  };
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
