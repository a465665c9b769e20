import { allOf } from '../text/lists.js';
import { plural, t } from '../words/t.js';

/** One of the `fields` of a refusal. */
export interface FieldError {
  field: string;
  code: string;
  message: string;
}

/** A code, how the server's English goes on after the field's name, and Studio's words. dogfood's german.test.ts holds the server to them. */
const WORDS: [string, RegExp, (field: string, limit: number) => string][] = [
  ['required', /^is required\.$/, (field) => t('{field} is required.', { field })],
  ['required', /^must be ticked\.$/, (field) => t('{field} must be ticked.', { field })],
  [
    'invalid_email',
    /^must be an email address\.$/,
    (field) => t('{field} must be an email address.', { field }),
  ],
  [
    'invalid_url',
    /^must be a web address\.$/,
    (field) => t('{field} must be a web address.', { field }),
  ],
  [
    'invalid_phone',
    /^must be a phone number\.$/,
    (field) => t('{field} must be a phone number.', { field }),
  ],
  [
    'read_only',
    /^is read-only in this state\.$/,
    (field) => t('{field} is read-only in this state.', { field }),
  ],
  [
    'max_length',
    /^must be at most (\d+) characters long\.$/,
    (field, limit) => t('{field} must be at most {limit} characters long.', { field, limit }),
  ],
  [
    'min_length',
    /^must be at least (\d+) characters long\.$/,
    (field, limit) => t('{field} must be at least {limit} characters long.', { field, limit }),
  ],
  [
    'max_value',
    /^must be at most ([\d.e+-]+)\.$/,
    (field, limit) => t('{field} must be at most {limit}.', { field, limit }),
  ],
  [
    'min_value',
    /^must be at least ([\d.e+-]+)\.$/,
    (field, limit) => t('{field} must be at least {limit}.', { field, limit }),
  ],
  [
    'max_digits',
    /^must have at most (\d+) digits before the point\.$/,
    (field, limit) =>
      t('{field} must have at most {limit} digits before the point.', { field, limit }),
  ],
  [
    'max_scale',
    /^must have at most (\d+) decimals\.$/,
    (field, limit) =>
      plural(
        limit,
        '{field} must have at most {count} decimal.',
        '{field} must have at most {count} decimals.',
        { field },
      ),
  ],
];

const DUPLICATE = /^Another record of ("\w+") has the same (".+")\.$/;

/** A common error of a field in the reader's language, with the names still in quotes. Any other stays as it came. */
export function fieldErrorWords({ field, code, message }: FieldError): string {
  const [, object, fields] = code === 'unique' ? (DUPLICATE.exec(message) ?? []) : [];
  if (object && fields) {
    const values = { object, fields: allOf(fields.split(' and ')) };
    return t('Another record of {object} has the same {fields}.', values);
  }
  const name = `"${field}"`;
  const rest = message.startsWith(name) ? message.slice(name.length + 1) : '';
  for (const [known, pattern, words] of WORDS) {
    const match = known === code && pattern.exec(rest);
    if (match) return words(name, Number(match[1]));
  }
  return message;
}
