import { complaints, parseBounded } from '@objectsmith/spec';
import type { z } from 'zod';
import { ObjectsmithError } from './objectsmith-error.js';

const SHOWN = 10;

/** Parses what a caller sent, or refuses it with every place that is wrong. */
export function parseRequest<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = parseBounded(schema, input);
  if (!result.issues) return result.data;
  const issues = complaints(result)
    .slice(0, SHOWN)
    .map(({ path, message }) => ({ path: path.join('.'), message }));
  const reasons = issues.map(({ path, message }) => (path ? `${path}: ${message}` : message));
  throw new ObjectsmithError(
    'INVALID_REQUEST',
    `The request is malformed. ${reasons.join('; ')}.`,
    {
      issues,
    },
  );
}
