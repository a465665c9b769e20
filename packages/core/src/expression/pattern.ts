import type * as Re2 from 're2js';
import { onFirstUse } from '../on-first-use.js';
import { ExpressionError } from './expression-error.js';

/** The engine is large, and most apps have no pattern. */
const re2 = onFirstUse('re2js', import.meta.url) as () => typeof Re2;

/** Compiles an author's regular expression (RE2 syntax) to a test that runs in linear time. */
export function compilePattern(source: string): (text: string) => boolean {
  const { RE2JS } = re2();
  try {
    const pattern = RE2JS.compile(source);
    return (text) => pattern.test(text);
  } catch (error) {
    const reason = (error as Error).message;
    throw new ExpressionError(`The pattern is not valid RE2: ${reason}.`, { cause: error });
  }
}
