import type { JsonObject } from '../json.js';
import { LIMITS } from '../limits.js';

/** A stable name, from its package and subject, for an item of a type that may come without one. */
export function derivedName(packageId: string, type: string, body: JsonObject): string | undefined {
  const subject = subjectOf(type, body);
  if (subject === undefined) return undefined;
  const name = `${packageId}_${subject}`.toLowerCase().replace(/[^a-z0-9]+/g, '_');
  // Room is left for a checksum, and for the number that tells two such items apart.
  const room = LIMITS.nameLength - 14;
  return name.length <= room ? name : `${name.slice(0, room)}_${checksum(name)}`;
}

function subjectOf(type: string, body: JsonObject): string | undefined {
  const text = (key: string): string => (typeof body[key] === 'string' ? body[key] : '');
  if (type === 'seed') return text('object');
  if (type === 'object_extension') return text('extend');
  if (type === 'translation') return text('locale') || 'translations';
  return undefined;
}

function checksum(text: string): string {
  let sum = 0;
  for (const character of text) sum = (Math.imul(sum, 31) + character.charCodeAt(0)) >>> 0;
  return sum.toString(36);
}
