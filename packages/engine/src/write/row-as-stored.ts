import { remember } from '@objectsmith/core';
import type { Source, SqlValue } from '@objectsmith/driver-sql';
import { storedFields, type StoredField } from '../model/object-model.js';
import { encodeValue } from '../values/field-values.js';
import type { RecordDraft } from './record-draft.js';

/** The field behind each column of a source, or null if the database works any of them out. */
const behind = new WeakMap<Source, StoredField[] | null>();

/** What a source without a guard would read of a record that was just stored, where that is known without asking. */
export function rowAsStored(draft: RecordDraft, source: Source): SqlValue[] | undefined {
  if (!draft.isUntouched) return undefined;
  const fields = remember(behind, source, () => {
    const byColumn = new Map(storedFields(draft.model).map((each) => [each.storage.column, each]));
    const found = source.columns.flatMap((operand) =>
      operand.kind === 'column' ? (byColumn.get(operand.name) ?? []) : [],
    );
    return found.length === source.columns.length ? found : null;
  });
  return fields?.map(({ name, columnType }) => encodeValue(draft.get(name), columnType));
}
