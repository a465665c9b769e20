import { isIndexable } from '@objectsmith/spec';
import type { CarriedField, CarriedObject } from './carried-fields.js';

/** The fields by which a record outside tenancy can be found in another environment: the unique ones, then its title. */
export function sharedKeys({ object, fields }: CarriedObject): CarriedField[] {
  const plain = fields.filter(
    ({ holds, definition }) => holds === 'value' && isIndexable(definition),
  );
  const title = object.definition.nameField ?? 'name';
  return [
    ...plain.filter(({ definition }) => definition.unique),
    ...plain.filter(({ name, definition }) => !definition.unique && name === title),
  ];
}
