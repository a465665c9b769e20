import { isEmailAddress } from '@objectsmith/spec';
import { expected, Fault, type ValueKind, type ValueRules } from '../value-kind.js';

/** Tests for the types, and the `format` rules, that give text a form. */
export const TEXT_FORMATS = {
  email: isEmailAddress,
  url: (text: string): boolean =>
    URL.canParse(text) && !['javascript:', 'vbscript:', 'data:'].includes(new URL(text).protocol),
  phone: (text: string): boolean => /\d/.test(text),
};

/** The start of a web address that lacks its scheme. */
const HOST = /^(?:[\p{L}\d-]+\.)+\p{L}{2,}(?::\d+)?(?:[/?#]|$)/u;

/** Marks of no width, which come along when an address or a number is copied from a page. */
const INVISIBLE = /[\u200B\u200E\u200F\u202A-\u202E\u2060\uFEFF]/g;

const FORMAT_NAMES = { email: 'an email address', url: 'a web address', phone: 'a phone number' };

/** Text that every database stores as it is. */
export function parseText(input: unknown): string | Fault {
  if (typeof input !== 'string') return expected('text');
  if (input.includes('\0') || !input.isWellFormed()) {
    return new Fault('invalid_text', 'holds a NUL character or half of a surrogate pair');
  }
  return input;
}

function formatOf({ type }: ValueRules): keyof typeof TEXT_FORMATS | undefined {
  return type === 'email' || type === 'url' || type === 'phone' ? type : undefined;
}

/** Length in characters as people count them, not in UTF-16 units. */
function lengthOf(text: string): number {
  return text.replace(/[\uDC00-\uDFFF]/g, '').length;
}

export const TEXT: ValueKind = {
  column: 'text',
  parse(input, field) {
    const [text, format] = [parseText(input), formatOf(field)];
    if (text instanceof Fault || !format) return text;
    const trimmed = text.replace(INVISIBLE, '').trim();
    if (trimmed === '') return null;
    return format === 'url' && HOST.test(trimmed.slice(0, 300)) ? `https://${trimmed}` : trimmed;
  },
  check(text: string, field) {
    const { maxLength, minLength } = field;
    if (maxLength !== undefined && lengthOf(text) > maxLength) {
      return new Fault('max_length', `must be at most ${maxLength} characters long`);
    }
    if (minLength !== undefined && text !== '' && lengthOf(text) < minLength) {
      return new Fault('min_length', `must be at least ${minLength} characters long`);
    }
    const format = formatOf(field);
    if (!format || TEXT_FORMATS[format](text)) return undefined;
    return new Fault(`invalid_${format}`, `must be ${FORMAT_NAMES[format]}`);
  },
  fromText: (text) => text,
  matchesParts: true,
  takesNullAsWord: true,
};
