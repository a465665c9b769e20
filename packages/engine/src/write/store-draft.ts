import { AnswerBudget, ObjectsmithError, stampOf } from '@objectsmith/core';
import { and, column, oneOf, UniqueViolation, type Predicate } from '@objectsmith/driver-sql';
import { holdsScope, type JsonObject } from '@objectsmith/spec';
import type { Policy } from '../access/policy.js';
import { byId } from '../read/get-record.js';
import { writtenProjection } from '../read/projection.js';
import { underParentRules, type Doomed } from './parent-rules.js';
import type { RecordDraft } from './record-draft.js';
import { rowAsStored } from './row-as-stored.js';
import { writeRow } from './row-writer.js';

/** A record after a write, as its caller may see it. */
export interface Written {
  id: string;
  record: JsonObject;
  warnings?: string[];
}

/**
 * Stamps a draft and stores it, unless it then fails the caller's test `allowed`, or a rule of a parent.
 * The test comes first, so that someone who may not write learns nothing of the parent's figures.
 */
export async function storeDraft(
  draft: RecordDraft,
  allowed: Predicate,
  doomed?: Doomed,
): Promise<void> {
  stampUpdate(draft);
  await underParentRules(draft.context, [draft], doomed, async () => {
    try {
      await writeRow(draft);
    } catch (error) {
      throw error instanceof UniqueViolation ? nameFields(error, draft) : error;
    }
    await demandAllowed([draft], allowed);
  });
}

/** Says when, and by whom, a record that was there before is written. */
export function stampUpdate(draft: RecordDraft): void {
  const { previous, context } = draft;
  if (!previous) return;
  // `If-Match` compares this stamp, so two writes in one millisecond must not share it.
  const stamp = Math.max(+context.now, Date.parse(previous.updated_at as string) + 1);
  draft.set('updated_at', stampOf(stamp));
  draft.set('updated_by', context.access.user?.id ?? null);
}

/** Refuses stored drafts of one object, unless each passes a test. */
export async function demandAllowed(
  drafts: readonly RecordDraft[],
  test: Predicate,
): Promise<void> {
  const [first] = drafts;
  if (!first || test === true) return;
  const { context, model } = first;
  const ids = drafts.map((draft) => draft.get('id') as string);
  const allowed = await context.store.records.count(
    model.table,
    and(oneOf(column('id'), ids), test),
  );
  if (allowed === ids.length) return;
  throw new ObjectsmithError(
    'PERMISSION_DENIED',
    `Your row rules, or its parent's sharing, do not allow this record of "${model.name}".`,
  );
}

/** A stored draft as its caller may see it. Of one that a hook has deleted since, or for a key that only writes, that is its id. */
export async function readBack(draft: RecordDraft, policy: Policy): Promise<Written> {
  const { store, policies, now, access } = draft.context;
  const id = draft.get('id') as string;
  if (!holdsScope(access.key, 'records:read')) return { id, record: { id } };
  const projection = writtenProjection(policy, policies);
  const { source } = projection;
  const row = rowAsStored(draft, source) ?? (await store.records.select(source, byId(id)))[0];
  const warnings = draft.warnings.length > 0 ? draft.warnings : undefined;
  const record = row ? projection.record(row, now) : { id };
  // A record must not grow, write by write, past what can be read.
  if (row && !projection.isSmall([row])) new AnswerBudget().spend(record);
  return { id, record, warnings };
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
