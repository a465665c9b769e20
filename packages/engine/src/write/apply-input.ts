import { ObjectsmithError } from '@objectsmith/core';
import {
  fieldTraits,
  holdsFiles,
  holdsScope,
  isComputed,
  sameJson,
  type FileValue,
  type Json,
  type JsonObject,
} from '@objectsmith/spec';
import type { Policy } from '../access/policy.js';
import type { Standing } from '../access/standing.js';
import type { FieldModel } from '../model/object-model.js';
import { readsFar } from '../model/paths.js';
import type { WriteContext } from '../record-context.js';
import { sealInput } from '../secrets/seal-input.js';
import { boundsFault, membersOf, parseValue } from '../values/field-values.js';
import { localized } from '../values/localized.js';
import { Fault } from '../values/value-kind.js';
import { bringsNumber } from './numbers.js';
import type { RecordDraft } from './record-draft.js';

/** The server writes these. They are passed over, so that a record that was read can be sent back. */
export const STAMPS = new Set(['created_at', 'created_by', 'updated_at', 'updated_by']);

const READ_ONLY = new Fault('read_only', 'is read-only');
const NOT_FOR_HOOKS = new Fault('hook_failed', 'is no field that a hook can set');

/** Puts a caller's values into a draft. A value that changes nothing needs no permission to edit. */
export function applyInput(
  context: WriteContext,
  draft: RecordDraft,
  policy: Policy,
  standing: Standing,
  data: JsonObject,
): void {
  // Whether a guess is let through would tell a stored value to a key that only writes.
  const isBlind = draft.previous !== undefined && !holdsScope(context.access.key, 'records:read');
  for (const [name, input] of Object.entries(data)) {
    const field = policy.field(name, [standing]);
    // The caller may not see such a formula's value, and whether a guess is refused would tell it.
    if (STAMPS.has(name) || readsFar({ model: policy.model, field }, context.schema)) continue;
    const value = field.storage ? readInput(draft, field, input) : input;
    const isKnown = !isBlind || name === 'id' || name === 'organization_id';
    if (isKnown && !(value instanceof Fault) && isSame(value, draft.get(name), field)) continue;

    if (name === 'organization_id') {
      throw new ObjectsmithError('PERMISSION_DENIED', 'A record stays in its organization.');
    }
    demandEditable(policy, standing, name);
    if (isReadOnly(field, context.access.isSystem || bringsNumber(draft, field))) {
      draft.fail(name, READ_ONLY);
    } else assign(draft, field, value);
  }
}

/** A file may be named by its id alone. */
function isSame(given: Json, held: Json, field: FieldModel): boolean {
  if (!holdsFiles(field)) return sameJson(given, held);
  const idsIn = (value: Json): Json =>
    value && (membersOf(value, field) as FileValue[]).map(({ id }) => id);
  return sameJson(idsIn(given), idsIn(held));
}

export function demandEditable(policy: Policy, standing: Standing, name: string): void {
  if (name === 'owner_id') policy.demand('transfer', [standing]);
  if (standing.isEditable(name)) return;
  throw new ObjectsmithError(
    'PERMISSION_DENIED',
    `You cannot edit the field "${name}" of "${policy.model.name}".`,
    { field: name },
  );
}

/**
 * Puts a hook's value in place of the caller's; `undefined` takes the caller's back. It mends a
 * value that was turned away, but does not let a caller's write to a read-only field pass.
 */
export function applyHookValue(draft: RecordDraft, name: string, input: Json | undefined): void {
  const field = draft.model.allFields.get(name);
  const at = draft.errors.findIndex(
    (error) => error.field === name && error.code !== READ_ONLY.code,
  );
  if (at >= 0) draft.errors.splice(at, 1);
  if (!field || STAMPS.has(name) || name === 'organization_id' || isReadOnly(field, true)) {
    if (input !== undefined) draft.fail(name, NOT_FOR_HOOKS);
    return;
  }
  // Retouching what the caller changed does not make it the hook's own.
  if (!draft.changed(name) && at < 0) draft.setByHooks.add(name);
  if (input !== undefined) {
    assign(draft, field, readInput(draft, field, input));
  } else {
    draft.set(
      name,
      name === 'owner_id' && !draft.previous ? draft.get('created_by') : draft.before(name),
    );
  }
}

/** A given value in its stored form. */
function readInput(draft: RecordDraft, field: FieldModel, input: Json): Json | Fault {
  const value = parseValue(localized(input, field, draft.timeZone), field);
  return fieldTraits(field).isSecret ? sealInput(draft, field, value) : value;
}

/** Puts a parsed value into a draft, if it is within its bounds. */
export function assign(draft: RecordDraft, field: FieldModel, value: Json | Fault): void {
  const outcome = value instanceof Fault ? value : (boundsFault(value, field) ?? value);
  if (outcome instanceof Fault) draft.fail(field.name, outcome);
  else draft.set(field.name, outcome);
}

/** Whether a field takes no value from a caller. */
export function isReadOnly(field: FieldModel, isSystem: boolean): boolean {
  if (field.name === 'id' || !field.storage || field.expression !== undefined) return true;
  return !isSystem && (field.readonly === true || isComputed(field));
}
