import { createRequire } from 'node:module';
import { ExpressionError, ExpressionLimit, remember } from '@objectsmith/core';
import type { Json, JsonObject } from '@objectsmith/spec';
import { Pool, Thread, Turns, type Party } from '@objectsmith/turns';
import { schemaTest, type SchemaTest } from './schema-test.js';

/** Ordinary values take microseconds. */
const LOOP_MS = 10;
/** One organization gets one of them. */
const THREADS = 2;

/** `schema` is JSON text, by which a thread knows it again. */
export interface Question {
  schema: string;
  value: Json;
}

export type Verdict = Record<'misfit' | 'fault', string | undefined>;

const tests = new WeakMap<JsonObject, SchemaTest>();
const slow = new WeakSet<JsonObject>();
const threads = new Pool<Thread<Question, Verdict>>(
  () => new Thread(createRequire(import.meta.url).resolve('#schema-thread'), null),
  new Turns(THREADS),
);

/** A schema's test, compiled once. */
export function testOf(schema: JsonObject): SchemaTest {
  return remember(tests, schema, () => schemaTest(schema));
}

/**
 * Says where and how a value does not fit, or throws an `ExpressionError`. A schema that has once
 * taken long runs on a thread from then on, at which organizations take turns.
 */
export async function misfitOf(
  schema: JsonObject,
  value: Json,
  party: Party,
): Promise<string | undefined> {
  if (!slow.has(schema)) {
    try {
      return testOf(schema)(value, LOOP_MS);
    } catch (error) {
      if (!(error instanceof ExpressionLimit)) throw error;
      slow.add(schema);
    }
  }
  const question = { schema: JSON.stringify(schema), value };
  const { misfit, fault } = await threads.use(party, (thread) => thread.call(question));
  if (fault !== undefined) throw new ExpressionError(fault);
  return misfit;
}
