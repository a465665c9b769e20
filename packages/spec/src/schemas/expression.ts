import { z } from 'zod';
import { isJsonObject, type Json } from '../json.js';
import { LIMITS } from '../limits.js';

const SourceSchema = z
  .string()
  .max(LIMITS.expressionLength, `An expression has at most ${LIMITS.expressionLength} characters`);

/** A CEL expression. */
export const ExpressionSchema = z.union([
  SourceSchema,
  z.looseObject({ dialect: z.literal('cel'), source: SourceSchema }),
]);

export type ExpressionInput = z.infer<typeof ExpressionSchema>;

/** The text of an expression, in either of its spellings. */
export function sourceOf(expression: ExpressionInput): string {
  return typeof expression === 'string' ? expression : expression.source;
}

/** The expression in a place that takes plain values too, such as a default or a seed. */
export function embeddedSource(value: Json | undefined): string | undefined {
  if (!isJsonObject(value) || value.dialect !== 'cel') return undefined;
  return typeof value.source === 'string' ? value.source : undefined;
}
