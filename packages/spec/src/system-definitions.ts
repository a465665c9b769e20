import { TEXT_FIELD, USER_OBJECT } from './schemas/field-types.js';
import type { ObjectDefinition } from './schemas/object.js';

/** What a user is as a record, apart from its `id`. */
export const USER_DEFINITION: ObjectDefinition = {
  name: USER_OBJECT,
  tenancy: { enabled: false },
  fields: { name: TEXT_FIELD, email: { type: 'email' } },
};

/** The object that holds each type of grant. */
export const GRANT_DEFINITIONS = {
  permission: grants('permission_set'),
  position: grants('position'),
};

function grants(field: string): ObjectDefinition {
  return {
    name: `${USER_OBJECT}_${field}`,
    fields: {
      user_id: { type: 'user', required: true },
      [field]: { ...TEXT_FIELD, required: true },
      valid_from: { type: 'datetime' },
      valid_until: { type: 'datetime' },
    },
    validations: [
      {
        type: 'script',
        name: 'empty_window',
        fields: ['valid_until'],
        condition: 'valid_until <= valid_from',
        message: '"valid_until" must be after "valid_from".',
      },
    ],
  };
}
