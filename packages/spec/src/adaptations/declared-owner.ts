import { isJsonObject } from '../json.js';
import { dropKeys, holdsUser, type Adaptation } from './adaptation.js';

/** Protocol 17 lets an object declare the `owner_id` that every record has here. */
export const declaredOwner: Adaptation = {
  id: 'declared-owner',
  apply(type, { fields }) {
    if (type !== 'object' || !isJsonObject(fields) || !isJsonObject(fields.owner_id)) return;
    if (holdsUser(fields.owner_id)) dropKeys(fields, ['owner_id']);
  },
};
