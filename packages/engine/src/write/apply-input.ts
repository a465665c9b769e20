import { ObjectsmithError } from '@objectsmith/core';
import { sameJson, type JsonObject } from '@objectsmith/spec';
import type { Policy } from '../access/policy.js';
import type { Standing } from '../access/standing.js';
import type { FieldModel } from '../model/object-model.js';
import type { WriteContext } from '../record-context.js';
import { boundsFault, parseValue } from '../values/field-values.js';
import { Fault } from '../values/value-kind.js';
import type { RecordDraft } from './record-draft.js';

/** The server writes these. They are passed over, so that a record that was read can be sent back. */
const STAMPS = new Set(['created_at', 'created_by', 'updated_at', 'updated_by']);

const READ_ONLY = new Fault('read_only', 'is read-only');

/** Puts a caller's values into a draft. A value that changes nothing needs no permission to edit. */
export function applyInput(
  context: WriteContext,
  draft: RecordDraft,
  policy: Policy,
  standing: Standing,
  data: JsonObject,
): void {
  for (const [name, input] of Object.entries(data)) {
    const field = policy.field(name, [standing]);
    if (STAMPS.has(name)) continue;
    const value = field.storage ? parseValue(input, field) : input;
    if (!(value instanceof Fault) && sameJson(value, draft.get(name))) continue;

    if (name === 'organization_id') {
      throw new ObjectsmithError('PERMISSION_DENIED', 'A record stays in its organization.');
    }
    if (name === 'owner_id') policy.demand('transfer', [standing]);
    if (!standing.isEditable(name)) {
      throw new ObjectsmithError(
        'PERMISSION_DENIED',
        `You cannot edit the field "${name}" of "${policy.model.name}".`,
        { field: name },
      );
    }
    if (isReadOnly(field, context.access.isSystem)) draft.fail(name, READ_ONLY);
    else if (value instanceof Fault) draft.fail(name, value);
    else {
      const fault = boundsFault(value, field);
      if (fault) draft.fail(name, fault);
      else draft.set(name, value);
    }
  }
}

function isReadOnly(field: FieldModel, isSystem: boolean): boolean {
  if (field.name === 'id' || !field.storage || field.expression !== undefined) return true;
  return !isSystem && (field.readonly === true || field.type === 'autonumber');
}
