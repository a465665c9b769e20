import { createRequire } from 'node:module';
import { compilePattern, ExpressionError, parseTimestamp, remember } from '@objectsmith/core';
import { asText, isEmailAddress, LIMITS, type JsonObject } from '@objectsmith/spec';
import type * as Draft7 from 'ajv';
import type * as Draft2020 from 'ajv/dist/2020.js';

const load = createRequire(import.meta.url);

/** JavaScript's own patterns can take for ever. Ajv tells patterns apart by their text. */
const regExp = Object.assign(
  (source: string) => ({ test: compilePattern(source), toString: () => source }),
  { code: 'compilePattern' },
);

const OPTIONS: Draft7.Options = {
  // A misspelt keyword would check nothing, so it is refused. The rest of strict mode is a matter of style.
  strict: false,
  strictSchema: true,
  allowMatchingProperties: true,
  logger: false,
  ownProperties: true,
  inlineRefs: false,
  multipleOfPrecision: 9,
  formats: {
    email: isEmailAddress,
    uri: (text) => URL.canParse(text),
    uuid: /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i,
    date: (text) => /^\d{4}-\d\d-\d\d$/.test(text) && parseTimestamp(text) !== undefined,
    'date-time': (text) => /^[\d-]{10}T/.test(text) && parseTimestamp(text) !== undefined,
  },
  code: { regExp, optimize: false },
};

type Ajv = Draft7.Ajv | Draft2020.Ajv2020;

/** The schema of schemas is slow to compile, so one instance of each draft has it. */
const checkers = new Map<boolean, Ajv>();

/** Compiles an author's JSON Schema, or throws an `ExpressionError`. Nothing is fetched for it. */
export function compileSchema(given: JsonObject): Draft7.ValidateFunction {
  const { $schema = 'draft-07', ...schema } = given;
  if (JSON.stringify(given).length > LIMITS.schemaLength) {
    throw new ExpressionError(`It is longer than ${LIMITS.schemaLength} characters.`);
  }
  // Such a validator gives a promise, which would pass for a yes.
  if ('$async' in schema) throw new ExpressionError('It takes no "$async".');
  // Authors spell a draft's address in several ways, and Ajv knows one.
  const draft = /draft-07|2020-12/.exec(asText($schema))?.[0];
  if (!draft) throw new ExpressionError('Its "$schema" has to name draft-07 or 2020-12.');
  const is2020 = draft === '2020-12';
  // Ajv is large, and most apps have no such rule.
  const Ajv = is2020
    ? (load('ajv/dist/2020.js') as typeof Draft2020).Ajv2020
    : (load('ajv') as typeof Draft7).Ajv;
  try {
    const checker = remember(checkers, is2020, () => new Ajv({ logger: false }));
    if (checker.validateSchema(schema) !== true) {
      throw new Error(checker.errorsText(checker.errors?.slice(0, 1), { dataVar: 'schema' }));
    }
    // An instance keeps the ids of what it compiles, and one tenant's must not meet another's.
    return new Ajv({ ...OPTIONS, meta: false, validateSchema: false }).compile(schema);
  } catch (error) {
    const { message } = error as Error;
    const reason =
      'missingRef' in (error as object)
        ? `A "$ref" can only name a part of this schema: ${message}`
        : message.replace(/^strict mode: | ignored(?= in schema)/, '');
    throw new ExpressionError(`${reason.replace(/\.$/, '')}.`, { cause: error });
  }
}
