import { isWalled, ObjectsmithError, onFirstUse, stampOf } from '@objectsmith/core';
import { and, type Predicate } from '@objectsmith/driver-sql';
import { own, type JsonObject } from '@objectsmith/spec';
import type * as Uuid from 'uuid';
import type { Policy } from '../access/policy.js';
import type { Standing } from '../access/standing.js';
import { afterWrite, beforeWrite } from '../hooks/run-hooks.js';
import type { WriteContext } from '../record-context.js';
import { applyInput } from './apply-input.js';
import type { LookupBatch } from './check-lookups.js';
import { clearEmptyKeys, computeFields, fillDefaults } from './derive-values.js';
import { lockParents } from './lock-parents.js';
import { RecordDraft } from './record-draft.js';
import { readBack, storeDraft, type Written } from './store-draft.js';
import { validateDraft } from './validate-draft.js';
import { validationFailed } from './validation-failed.js';

const uuid = onFirstUse('uuid', import.meta.url) as () => typeof Uuid;

/** An id for a new record. Ids sort in the order they were made, which keeps their index compact. */
export function newId(): string {
  return uuid().v7();
}

/** Creates a record. */
export async function createRecord(
  context: WriteContext,
  object: string,
  data: JsonObject,
): Promise<Written> {
  const policy = context.policies.of(context.schema.serve(object));
  const { draft, standing, input } = await draftRecord(context, policy, data);
  await storeDraft(draft, admissionOf(standing));
  await afterWrite(draft, 'create', input);
  return readBack(draft, policy);
}

/** A record that has passed its hooks and rules, and is not stored yet. */
export interface NewRecord {
  draft: RecordDraft;
  standing: Standing;
  /** The caller's values, as the hooks left them. */
  input: JsonObject;
}

/** The test that a new record has to pass once it is stored. */
export function admissionOf(standing: Standing): Predicate {
  return and(standing.sharing('create'), standing.rules('create', 'check'));
}

export async function draftRecord(
  context: WriteContext,
  policy: Policy,
  data: JsonObject,
  lookups?: LookupBatch,
): Promise<NewRecord> {
  const { draft, standing } = blankDraft(context, policy, data);
  const { id, organization_id, ...values } = data;
  applyInput(context, draft, policy, standing, values);
  if (!context.load) startRollups(draft);
  await lockParents(context, [{ object: policy.model.name, data }]);
  const input = await beforeWrite(draft, 'create', values);
  await fillDefaults(context, draft, input);
  computeFields(draft);
  clearEmptyKeys(draft);
  await validateDraft(context, draft, lookups);
  return { draft, standing, input };
}

/** A new record with only its system fields, for a caller who may create it. */
export function blankDraft(
  context: WriteContext,
  policy: Policy,
  data: JsonObject,
): Omit<NewRecord, 'input'> {
  policy.demand('create');
  const { organizationId, standing } = homeOf(context, policy, data);
  policy.demand('create', [standing]);

  const draft = new RecordDraft(policy.model, context);
  const userId = context.access.user?.id ?? null;
  const now = stampOf(+context.now);
  draft.set('id', idOf(context, data));
  draft.set('organization_id', organizationId);
  for (const name of ['owner_id', 'created_by', 'updated_by']) draft.set(name, userId);
  for (const name of ['created_at', 'updated_at']) {
    const isGiven = context.restores ?? (context.keepsCreation && name === 'created_at');
    draft.set(name, (isGiven ? own(data, name) : undefined) ?? now);
  }
  return { draft, standing };
}

/** A new record has no children, and so counts and sums of zero. In a load they may have come before it. */
export function startRollups(draft: RecordDraft): void {
  for (const field of draft.model.allFields.values()) {
    const work = field.storage ? undefined : field.summaryOperations?.function;
    if (work === 'count' || work === 'sum') draft.set(field.name, 0);
  }
}

/** The organization that a new record goes to, and how the caller stands there. */
export function homeOf(
  { access }: WriteContext,
  policy: Policy,
  data: JsonObject,
): { organizationId: string | null; standing: Standing } {
  const named = own(data, 'organization_id') ?? access.active?.organizationId;
  const organizationId = policy.model.tenanted ? named : null;
  const standing = policy.standingIn(organizationId);
  if (standing && (organizationId === null || typeof organizationId === 'string')) {
    return { organizationId, standing };
  }
  const reason = named === undefined ? 'without an active organization' : 'in that organization';
  throw new ObjectsmithError('PERMISSION_DENIED', `You cannot create records ${reason}.`);
}

/** Under a wall, whether a chosen id is free would tell a caller about other tenants. */
function idOf({ posture, access, actsForTenant }: WriteContext, data: JsonObject): string {
  const id = own(data, 'id') ?? null;
  if (id === null) return newId();

  if (isWalled(posture) && (!access.isSystem || actsForTenant)) {
    throw validationFailed([
      {
        field: 'id',
        code: 'read_only',
        message: `Under the "${posture}" posture the server chooses every "id".`,
      },
    ]);
  }
  if (typeof id === 'string' && /^[\w@:~-][\w@:~.-]{0,127}$/.test(id)) return id;
  throw validationFailed([
    {
      field: 'id',
      code: 'invalid_id',
      message: '"id" must be 1 to 128 letters, digits or "_-.:@~".',
    },
  ]);
}
