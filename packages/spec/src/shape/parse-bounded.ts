import type { z } from 'zod';
import { LIMITS } from '../limits.js';

/** With more values than this, a document is parsed only as far as its first fault. */
const LARGE = 20_000;

type Setting = z.core.ParseContextInternal<z.core.$ZodIssue>;

const WHOLE: Setting = { error: plainWords };
const TO_FIRST_FAULT: Setting = { ...WHOLE, abortEarly: true };

/** Zod speaks of strings that are too small. People who fill in a form read these. */
function plainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_format' && issue.format === 'email') {
    return 'Must be an email address';
  }
  if (issue.code === 'too_big' && issue.origin === 'string') {
    return `Must have at most ${issue.maximum.toString()} characters`;
  }
  if (issue.code !== 'too_small' || issue.origin !== 'string') return undefined;
  return issue.minimum === 1
    ? 'Must not be empty'
    : `Must have at least ${issue.minimum.toString()} characters`;
}

/** Parses untrusted JSON. Zod would otherwise describe each of a million bad members. */
export function parseBounded<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): { data: z.output<Schema>; issues?: undefined } | { issues: z.core.$ZodIssue[] } {
  const isLarge = left(value, LARGE) < 0;
  // Any setting costs Zod a microsecond, so it gets one only where that changes the result.
  const plain = isLarge ? undefined : schema.safeParse(value);
  if (plain?.success) return plain;
  const result = schema.safeParse(value, isLarge ? TO_FIRST_FAULT : WHOLE);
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
