import { createContext, Script } from 'node:vm';
import { ExpressionError, ExpressionLimit } from '@objectsmith/core';
import { LIMITS, type Json, type JsonObject } from '@objectsmith/spec';
import type { ErrorObject, ValidateFunction } from 'ajv';
import { compileSchema } from './compile-schema.js';

/** Says where and how a value does not fit. Throws an `ExpressionLimit` if that cannot be worked out in time. */
export type SchemaTest = (value: Json, milliseconds?: number) => string | undefined;

const MESSAGE_LENGTH = 300;

/** References that branch, and `uniqueItems`, can cost far more than a value's size. So each test has a time limit. */
export function schemaTest(schema: JsonObject): SchemaTest {
  let known: ValidateFunction | undefined = compileSchema(schema);
  return (value, milliseconds = LIMITS.schemaMs) => {
    const validate = (known ??= compileSchema(schema));
    try {
      return inTime(() => validate(value), milliseconds)
        ? undefined
        : describe(validate.errors?.at(-1));
    } catch (error) {
      // Its patterns may have been stopped halfway through filling their caches.
      known = undefined;
      const options = { cause: error };
      throw error instanceof RangeError
        ? new ExpressionError('The schema refers to itself without end.', options)
        : new ExpressionLimit(
            `The schema takes more than ${milliseconds} ms for this value.`,
            options,
          );
    }
  };
}

let timer: { script: Script; context: { work?: () => boolean } } | undefined;

/** Only a script can be stopped on this thread, together with whatever it calls. */
function inTime(work: () => boolean, timeout: number): boolean {
  const { script, context } = (timer ??= {
    script: new Script('work()'),
    context: createContext(),
  });
  context.work = work;
  try {
    return script.runInContext(context, { timeout }) === true;
  } finally {
    context.work = undefined;
  }
}

function describe(error: ErrorObject | undefined): string {
  const { additionalProperty: extra } = (error?.params ?? {}) as { additionalProperty?: string };
  const place = error?.instancePath.slice(1) ?? '';
  const text = `${place || 'it'} ${extra === undefined ? (error?.message ?? '') : `must not have "${extra}"`}`;
  return text.slice(0, MESSAGE_LENGTH).toWellFormed();
}
