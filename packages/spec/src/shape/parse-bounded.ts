import type { z } from 'zod';
import { LIMITS } from '../limits.js';

/** With more values than this, a document is parsed only as far as its first fault. */
const LARGE = 20_000;

const TO_FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/** Parses untrusted JSON. Zod would otherwise describe each of a million bad members. */
export function parseBounded<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): { data: z.output<Schema>; issues?: undefined } | { issues: z.core.$ZodIssue[] } {
  const result = schema.safeParse(value, left(value, LARGE) < 0 ? TO_FIRST_FAULT : undefined);
  return result.success ? result : { issues: result.error.issues.slice(0, LIMITS.issues) };
}

/** What is left of a budget after one for each value. It stops counting below zero. */
function left(value: unknown, budget: number): number {
  if (typeof value !== 'object' || value === null) return budget - 1;
  let rest = budget - 1;
  for (const member of Array.isArray(value) ? value : Object.values(value)) {
    if ((rest = left(member, rest)) < 0) break;
  }
  return rest;
}
