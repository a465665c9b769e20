import { isJsonObject, own, type JsonObject } from '../json.js';
import { dropKeys, fieldsIn, type Adaptation } from './adaptation.js';

function rename(target: JsonObject, from: string, to: string): void {
  const value = own(target, from);
  if (value === undefined || Object.hasOwn(target, to)) return;
  target[to] = value;
  dropKeys(target, [from]);
}

/** Keys that have another name or place here. */
export const renamedKeys: Adaptation = {
  id: 'renamed-keys',
  apply(type, item) {
    for (const field of fieldsIn(type, item)) {
      rename(field, 'conditionalRequired', 'requiredWhen');
      if (field.type === 'autonumber') rename(field, 'format', 'autonumberFormat');
    }
    if (type !== 'object') return;
    rename(item, 'displayNameField', 'nameField');
    const { searchableFields: names, fields } = item;
    if (!Array.isArray(names) || !isJsonObject(fields)) return;
    for (const [name, field] of Object.entries(fields)) {
      if (names.includes(name) && isJsonObject(field)) field.searchable = true;
    }
    dropKeys(item, ['searchableFields']);
  },
};
