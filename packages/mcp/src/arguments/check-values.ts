import { ObjectsmithError, parseFilter, type Filter } from '@objectsmith/core';
import {
  fieldTraits,
  own,
  referenceOf,
  SYSTEM_FIELD_TYPES,
  type FieldDefinition,
  type JsonObject,
} from '@objectsmith/spec';
import type { Api } from '../api.js';

const EQUALITIES = ['$eq', '$ne', '$in', '$nin'];

/** The server's own ids, and tokens such as `{current_user_id}`. */
const LIKE_AN_ID = /^(?:[\da-f-]{36}|\{\w+\})$/i;

/**
 * A model that gives an option by its label, or a lookup by its name, would get a wrong count and no error. This refuses
 * the first, and gives a warning for the second, since an id may be any text. Call it once the route has taken the filter,
 * which shows that the caller may read its fields.
 */
export function checkValues(api: Api, object: string, filter: unknown = {}): string | undefined {
  const { registry } = api.parts.environment.current;

  function fieldAt(owner: string, path: string): FieldDefinition | undefined {
    const [name = '', ...rest] = path.split('.');
    const type = own(SYSTEM_FIELD_TYPES, name);
    const field = type ? { type } : registry.object(owner)?.fields.get(name);
    if (!field || rest.length === 0) return field;
    return fieldAt(referenceOf(field, owner) ?? '', rest.join('.'));
  }

  function warningsOf(owner: string, part: Filter): string[] {
    if (part.kind === 'some') return warningsOf(part.name.replace(/\..*/, ''), part.where);
    if (part.kind !== 'condition') return part.of.flatMap((each) => warningsOf(owner, each));
    const field = fieldAt(owner, part.field);
    if (!field || !EQUALITIES.includes(part.operator)) return [];
    const texts = [part.value].flat().filter((value) => typeof value === 'string');
    const { needs, target } = fieldTraits(field);
    const values = (field.options ?? []).map(({ value }) => value);
    const unknown = texts.find((text) => needs === 'options' && !values.includes(text));
    if (unknown !== undefined) {
      throw new ObjectsmithError(
        'INVALID_REQUEST',
        `"${unknown}" is no value of "${part.field}". Filter by one of: ${values.join(', ')}.`,
      );
    }
    return target && !texts.every((text) => LIKE_AN_ID.test(text))
      ? [`"${part.field}" holds ids. To filter by a name, use a path such as "${part.field}.name".`]
      : [];
  }

  return warningsOf(object, parseFilter(filter as JsonObject))[0];
}
