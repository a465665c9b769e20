import { LANGUAGE } from '../words/language.js';

const PLAIN = new Intl.ListFormat(LANGUAGE, { type: 'unit', style: 'short' });
const ALL = new Intl.ListFormat(LANGUAGE, { type: 'conjunction' });

type Members = readonly (string | false | undefined)[];

/** "a, b, c". A member that is no text is left out. */
export function formatList(members: Members): string {
  return PLAIN.format(members.filter((member) => typeof member === 'string'));
}

/** "a and b". */
export function allOf(members: Members): string {
  return ALL.format(members.filter((member) => typeof member === 'string'));
}
