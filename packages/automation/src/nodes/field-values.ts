import { fromExpression } from '@objectsmith/engine';
import { fieldTraits, type Json, type JsonObject } from '@objectsmith/spec';
import type { Frame } from '../run/frame.js';
import { asIds } from './expand-lookups.js';

/**
 * A node's `fields` with their templates filled in. A number is rounded to its field's scale, as a
 * formula's is, a text field takes a number or a boolean as text, and a lookup takes a record for its id.
 */
export function fieldValues(
  { objectName, fields }: { objectName: string; fields: JsonObject },
  { values, registry }: Frame,
): JsonObject {
  const known = registry.object(objectName)?.fields;
  const fit = (name: string, value: Json): Json => {
    const field = known?.get(name);
    if (field?.reference) return asIds(value);
    if (!field || (typeof value !== 'number' && typeof value !== 'boolean')) return value;
    const fitted = fromExpression(value, field);
    return fieldTraits(field).isText ? JSON.stringify(fitted) : fitted;
  };
  const rendered = Object.entries(values.renderForFields(fields) as JsonObject);
  return Object.fromEntries(rendered.map(([name, value]) => [name, fit(name, value)]));
}
