import { groupBy, remember } from '@objectsmith/core';
import type { SqlValue } from '../connection.js';
import { and, conjunctsOf, oneOf, or, type Operand, type Predicate } from './predicate.js';

/** The tests of one alternative. Those that read only a column of the row go by their text. */
interface Arm {
  plain: Map<string, Predicate>;
  others: Predicate[];
}

/**
 * One of the alternatives holds. A plain test that several have is made once, and values of one column become a list.
 * A scan puts every alternative to nearly every row, and no database does this inside an `or`.
 */
export function factor(alternatives: readonly Predicate[]): Predicate {
  return joinArms(
    alternatives
      .filter((each) => each !== false)
      .map(conjunctsOf)
      .map((tests) => ({
        plain: new Map(tests.filter(isPlain).map((test) => [textOf(test), test])),
        others: tests.filter((test) => !isPlain(test)),
      })),
  );
}

function joinArms(arms: readonly Arm[]): Predicate {
  const counts = new Map<string, number>();
  for (const { plain } of arms) {
    for (const text of plain.keys()) counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  const commonest = ({ plain }: Arm): string | undefined =>
    [...plain.keys()].sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0))[0];
  const joined = [...groupBy(arms, commonest)].flatMap(([text, alike]) => {
    if (text === undefined || alike.length === 1) {
      return alike.map(({ plain, others }) => and(...plain.values(), ...others));
    }
    const remainders = alike.map(({ plain, others }) => ({
      plain: new Map([...plain].filter(([each]) => each !== text)),
      others,
    }));
    return and(alike[0]?.plain.get(text) ?? true, joinArms(remainders));
  });
  return withLists(joined);
}

function withLists(alternatives: readonly Predicate[]): Predicate {
  const lists = new Map<string, { subject: Operand; values: SqlValue[] }>();
  const others: Predicate[] = [];
  for (const test of alternatives) {
    const isEquality = isPlain(test) && test.kind === 'compare' && test.comparison === '=';
    if (isEquality && test.other.kind === 'value' && test.other.value !== null) {
      const { subject } = test;
      remember(lists, textOf(subject), () => ({ subject, values: [] })).values.push(
        test.other.value,
      );
    } else others.push(test);
  }
  return or(...[...lists.values()].map(({ subject, values }) => oneOf(subject, values)), ...others);
}

/** Any other test may be costly, and so stays behind those that spare most rows from it. */
function isPlain(test: Predicate): test is Extract<Predicate, { subject: Operand }> {
  if (typeof test === 'boolean' || !('subject' in test) || test.subject.kind !== 'column') {
    return false;
  }
  if (test.kind === 'compare') return test.other.kind === 'value';
  return test.kind === 'in' || test.kind === 'null';
}

/** JSON has no word for infinity. */
function textOf(part: Predicate | Operand): string {
  return JSON.stringify(part, (_key, value: unknown) =>
    typeof value === 'number' ? { number: String(value) } : value,
  );
}
