import { OPERATION_FLAGS } from '@objectsmith/core';
import type { ResolvedField } from '@objectsmith/registry';
import { uniform } from '../model/object-model.js';
import type { ReadContext } from '../record-context.js';
import { isReadOnly, STAMPS } from '../write/apply-input.js';

/** A field as one caller meets it. */
export interface FieldDescription extends ResolvedField {
  /** In which of the caller's organizations it cannot be read. */
  hiddenIn: 'none' | 'some' | 'all';
  /** Whether the server alone gives it its value. */
  serverOwned: boolean;
}

/** An object as one caller meets it. This informs: each read and write is still checked by itself. */
export interface ObjectDescription {
  name: string;
  nameField: string | undefined;
  /** Where a new record goes unless it names an organization. */
  organizationId: string | undefined;
  /** The operations that the caller may do in some organization. */
  allows: string[];
  /** Whether the caller may change every record that it reaches. */
  modifiesAll: boolean;
  fields: FieldDescription[];
}

/** Describes an object to a caller. */
export function describeObject(
  { schema, policies, access }: ReadContext,
  object: string,
): ObjectDescription {
  const policy = policies.of(schema.serve(object));
  const { model, standings } = policy;
  const operations = Object.keys(OPERATION_FLAGS) as (keyof typeof OPERATION_FLAGS)[];
  return {
    name: model.name,
    nameField: model.definition.nameField,
    organizationId: access.active?.organizationId,
    allows: operations.filter((operation) => policy.permitted(operation).length > 0),
    modifiesAll: standings.every(({ permission }) => permission.modifyAllRecords),
    fields: [...model.allFields.values()].map((field) => {
      const hiders = standings.filter(({ hidden }) => hidden.has(field.name)).length;
      return uniform<Omit<FieldDescription, keyof ResolvedField>>(field, {
        hiddenIn: hiders === 0 ? 'none' : hiders === standings.length ? 'all' : 'some',
        serverOwned:
          STAMPS.has(field.name) || (field.name !== 'id' && isReadOnly(field, access.isSystem)),
      });
    }),
  };
}
