import { createRequire } from 'node:module';
import { ExpressionError, ExpressionLimit, remember } from '@objectsmith/core';
import type { Json, JsonObject } from '@objectsmith/spec';
import { Pool, Thread, Turns, type Party } from '@objectsmith/turns';
import { schemaTest, type SchemaTest } from './schema-test.js';

/** Ordinary values take microseconds. */
const LOOP_MS = 10;
/** A schema of this length compiles in about 20 ms, and the longest take ten times that. */
const LOOP_LENGTH = 2000;
/** One organization gets one of them. */
const THREADS = 2;

/** `schema` is JSON text, by which a thread knows it again. */
export interface Question {
  schema: string;
  value: Json;
}

export type Verdict = Record<'misfit' | 'fault', string | undefined>;

/** Null for a schema that runs on a thread. */
const tests = new WeakMap<JsonObject, SchemaTest | null>();
const texts = new WeakMap<JsonObject, string>();
const threads = new Pool<Thread<Question, Verdict>>(
  () => new Thread(createRequire(import.meta.url).resolve('#schema-thread'), null),
  new Turns(THREADS),
);

/** Why a schema cannot run, if it cannot. A thread finds that out. */
export async function schemaFault(schema: JsonObject, party: Party): Promise<string | undefined> {
  return (await ask(schema, {}, party)).fault;
}

/**
 * Says where and how a value does not fit, or throws an `ExpressionError`. A schema that is long, or
 * has once taken long, runs on a thread, at which organizations take turns.
 */
export async function misfitOf(
  schema: JsonObject,
  value: Json,
  party: Party,
): Promise<string | undefined> {
  if (!tests.has(schema)) {
    tests.set(schema, textOf(schema).length > LOOP_LENGTH ? null : schemaTest(schema));
  }
  const test = tests.get(schema);
  try {
    if (test) return test(value, LOOP_MS);
  } catch (error) {
    if (!(error instanceof ExpressionLimit)) throw error;
    tests.set(schema, null);
  }
  const { misfit, fault } = await ask(schema, value, party);
  if (fault !== undefined) throw new ExpressionError(fault);
  return misfit;
}

function ask(schema: JsonObject, value: Json, party: Party): Promise<Verdict> {
  return threads.use(party, (thread) => thread.call({ schema: textOf(schema), value }));
}

function textOf(schema: JsonObject): string {
  return remember(texts, schema, () => JSON.stringify(schema));
}
