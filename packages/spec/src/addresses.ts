import { fieldTraits } from './schemas/field-types.js';

/** Whether text has the form of an email address. What a mail server takes varies, so little is ruled out. */
export function isEmailAddress(text: string): boolean {
  return text.length <= 320 && /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/.test(text);
}

/** Text as a caseless field compares it. Databases agree on the case of ASCII letters only. */
function foldCase(text: string): string {
  return text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

/** The same for any value, and for the members of a list. */
export function foldValue<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(foldValue) as Value;
  return typeof value === 'string' ? (foldCase(value) as Value) : value;
}

/** A field's value as it is compared. */
export function comparable<Value>(
  value: Value,
  field: Parameters<typeof fieldTraits>[0] | undefined,
): Value {
  return field && fieldTraits(field).isCaseless ? foldValue(value) : value;
}
