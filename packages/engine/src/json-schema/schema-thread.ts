// A thread that compiles the schemas, and checks the values, which take too long for the event loop.
import { expressionFault, remember } from '@objectsmith/core';
import type { JsonObject } from '@objectsmith/spec';
import { answerCalls } from '@objectsmith/turns';
import type { Question, Verdict } from './misfit-of.js';
import { schemaTest, type SchemaTest } from './schema-test.js';

const KEPT = 100;

const tests = new Map<string, SchemaTest>();

answerCalls(({ schema, value }: Question): Verdict => {
  if (tests.size > KEPT) tests.clear();
  let misfit: string | undefined;
  const fault = expressionFault(() => {
    misfit = remember(tests, schema, () => schemaTest(JSON.parse(schema) as JsonObject))(value);
  });
  return { misfit, fault };
});
