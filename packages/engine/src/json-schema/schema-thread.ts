// A thread that checks the values which take too long for the event loop.
import { expressionFault } from '@objectsmith/core';
import type { JsonObject } from '@objectsmith/spec';
import { answerCalls } from '@objectsmith/turns';
import type { Question, Verdict } from './misfit-of.js';
import { schemaTest, type SchemaTest } from './schema-test.js';

let last: { schema: string; test: SchemaTest } | undefined;

answerCalls(({ schema, value }: Question): Verdict => {
  if (last?.schema !== schema) {
    last = { schema, test: schemaTest(JSON.parse(schema) as JsonObject) };
  }
  const { test } = last;
  let misfit: string | undefined;
  const fault = expressionFault(() => (misfit = test(value)));
  return { misfit, fault };
});
