import { USER_OBJECT } from './schemas/field-types.js';
import type { ObjectDefinition } from './schemas/object.js';

/** What a user is as a record, apart from its `id`. */
export const USER_DEFINITION: ObjectDefinition = {
  name: USER_OBJECT,
  tenancy: { enabled: false },
  fields: { name: { type: 'text' }, email: { type: 'email' } },
};
