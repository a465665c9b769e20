import { createRequire } from 'node:module';
import type * as Re2 from 're2js';
import { ExpressionError } from './expression-error.js';

const load = createRequire(import.meta.url);

/** Compiles an author's regular expression (RE2 syntax) to a test that runs in linear time. */
export function compilePattern(source: string): (text: string) => boolean {
  // The engine is large, and most apps have no pattern.
  const { RE2JS } = load('re2js') as typeof Re2;
  try {
    const pattern = RE2JS.compile(source);
    return (text) => pattern.test(text);
  } catch (error) {
    const reason = (error as Error).message;
    throw new ExpressionError(`The pattern is not valid RE2: ${reason}.`, { cause: error });
  }
}
