import type { Operand, Predicate } from './predicate.js';

/** SQLite makes so many plain tests in a few microseconds. */
const LIGHT = 64;

/** Whether testing a row, and giving or sorting by some of its values, takes hardly longer than reading it. */
export function isLight(test: Predicate, operands: readonly (Operand | number)[] = []): boolean {
  return weightOf(test) <= LIGHT && operands.every(isAtHand);
}

function weightOf(test: Predicate): number {
  if (typeof test === 'boolean') return 0;
  if (test.kind === 'not') return weightOf(test.of);
  if ('of' in test) return test.of.reduce((sum, each) => sum + weightOf(each), 0);
  // A pass through another table has a pulse of its own.
  if (test.kind === 'exists') return 1;
  const isPlain =
    test.kind === 'compare'
      ? isAtHand(test.subject) && isAtHand(test.other)
      : (test.kind === 'in' || test.kind === 'null' || test.kind === 'related') &&
        isAtHand(test.subject);
  return isPlain ? 1 : Infinity;
}

/** A number stands for a selected column. */
function isAtHand(operand: Operand | number): boolean {
  if (typeof operand === 'number') return true;
  if (operand.kind === 'aggregate') return operand.of === undefined;
  return operand.kind === 'column' || operand.kind === 'value';
}
