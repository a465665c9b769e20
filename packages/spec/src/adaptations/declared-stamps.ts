import { isJsonObject } from '../json.js';
import { dropKeys, holdsMoment, holdsUser, type Adaptation } from './adaptation.js';

/** Protocol 17 lets an object declare when and by whom a record was made and changed, which every record has here. */
export const declaredStamps: Adaptation = {
  id: 'declared-stamps',
  apply(type, { fields }) {
    if ((type !== 'object' && type !== 'object_extension') || !isJsonObject(fields)) return;
    const stamps = ['created_at', 'updated_at', 'created_by', 'updated_by'].filter((name) => {
      const field = fields[name];
      if (!isJsonObject(field) || field.multiple === true || 'expression' in field) return false;
      return name.endsWith('_at') ? holdsMoment(field) : holdsUser(field);
    });
    dropKeys(fields, stamps);
  },
};
