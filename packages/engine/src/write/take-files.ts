import { remember } from '@objectsmith/core';
import { holdsFiles, own, type FileValue, type Json, type JsonObject } from '@objectsmith/spec';
import { storedFields, type ObjectModel, type StoredField } from '../model/object-model.js';
import { getRecord } from '../read/get-record.js';
import { membersOf } from '../values/field-values.js';
import { Fault } from '../values/value-kind.js';
import { assign } from './apply-input.js';
import type { FileClaim } from './file-keeper.js';
import type { RecordDraft } from './record-draft.js';

export const FILE_NOT_FOUND = new Fault(
  'file_not_found',
  'must be the id of a file that you have uploaded whole, or of one that you can read',
);

const known = new WeakMap<ObjectModel, StoredField[]>();

export function fileFieldsOf(model: ObjectModel): StoredField[] {
  return remember(known, model, () => storedFields(model).filter(holdsFiles));
}

/**
 * Puts their keeper's descriptions in place of the files that a draft has gained, and gives `input` with those.
 * `settled` has the values that came from the keeper earlier in this write.
 */
export async function takeFiles(
  draft: RecordDraft,
  input: JsonObject,
  settled: JsonObject = {},
): Promise<JsonObject> {
  const described = { ...input };
  for (const field of fileFieldsOf(draft.model)) {
    const { name } = field;
    const filesIn = (value: Json = null): FileValue[] => membersOf(value, field) as FileValue[];
    if (draft.changed(name) && !draft.hasFailed(name)) {
      const held = new Map(
        [...filesIn(draft.before(name)), ...filesIn(own(settled, name))].map((file) => [
          file.id,
          file,
        ]),
      );
      const files: (FileValue | undefined)[] = [];
      for (const id of new Set(filesIn(draft.get(name)).map((file) => file.id))) {
        files.push(held.get(id) ?? (await draft.context.files?.take(id, claimOf(draft, field))));
      }
      const found = files.filter((file) => file !== undefined);
      const value = draft.get(name) && (field.list ? found : (found[0] ?? null));
      // What failed must not pass for a description, whatever a hook makes of the failure.
      draft.set(name, draft.before(name));
      assign(draft, field, found.length < files.length ? FILE_NOT_FOUND : value);
    }
    if (Object.hasOwn(input, name) && !draft.hasFailed(name)) described[name] = draft.get(name);
  }
  return described;
}

function claimOf(draft: RecordDraft, { name, storage }: StoredField): FileClaim {
  const { context, model } = draft;
  return {
    transaction: context.store,
    snapshot: context.schema.snapshot,
    access: context.access,
    cause: context.cause,
    place: {
      tableId: model.tableId,
      recordId: draft.get('id') as string,
      recordCreatedAt: draft.get('created_at') as string,
      fieldId: storage.fieldId,
    },
    organizationId: draft.get('organization_id') as string | null,
    isVouchedFor: draft.setByHooks.has(name),
    answers: context.answers,
    read: (object, id, field) => getRecord(context, object, id, { fields: [field] }),
  };
}
