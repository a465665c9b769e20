import { allOf } from '../text/lists.js';
import { plural, t } from '../words/t.js';

/** One of the `fields` of a refusal. */
export interface FieldError {
  field: string;
  code: string;
  message: string;
}

/** By code: how the server's English goes on after the field's name, and Studio's words for it. */
const WORDS = new Map<string, [RegExp, (field: string, limit: number) => string]>([
  ['required', [/^is required\.$/, (field) => t('{field} is required.', { field })]],
  [
    'read_only',
    [
      /^is read-only in this state\.$/,
      (field) => t('{field} is read-only in this state.', { field }),
    ],
  ],
  [
    'max_length',
    [
      /^must be at most (\d+) characters long\.$/,
      (field, limit) => t('{field} must be at most {limit} characters long.', { field, limit }),
    ],
  ],
  [
    'min_length',
    [
      /^must be at least (\d+) characters long\.$/,
      (field, limit) => t('{field} must be at least {limit} characters long.', { field, limit }),
    ],
  ],
  [
    'max_value',
    [
      /^must be at most ([\d.e+-]+)\.$/,
      (field, limit) => t('{field} must be at most {limit}.', { field, limit }),
    ],
  ],
  [
    'min_value',
    [
      /^must be at least ([\d.e+-]+)\.$/,
      (field, limit) => t('{field} must be at least {limit}.', { field, limit }),
    ],
  ],
  [
    'max_scale',
    [
      /^must have at most (\d+) decimals\.$/,
      (field, limit) =>
        plural(
          limit,
          '{field} must have at most {count} decimal.',
          '{field} must have at most {count} decimals.',
          { field },
        ),
    ],
  ],
]);

const DUPLICATE = /^Another record of ("\w+") has the same (".+")\.$/;

/** A common error of a field in the reader's language, with the names still in quotes. Any other stays as it came. */
export function fieldErrorWords({ field, code, message }: FieldError): string {
  const [, object, fields] = code === 'unique' ? (DUPLICATE.exec(message) ?? []) : [];
  if (object && fields) {
    const values = { object, fields: allOf(fields.split(' and ')) };
    return t('Another record of {object} has the same {fields}.', values);
  }
  const [name, [pattern, words] = []] = [`"${field}"`, WORDS.get(code)];
  const match = message.startsWith(name) && pattern?.exec(message.slice(name.length + 1));
  return match && words ? words(name, Number(match[1])) : message;
}
