import { expect, it } from 'vitest';
import { factor } from './factor.js';
import { and, column, compare, not, oneOf, or, type Predicate } from './predicate.js';

const [region, amount] = [column('region', 'text'), column('amount')];
const within = (name: string) => compare(region, '=', name);
const above = (least: number) => compare(amount, '>', least);
const costly: Predicate = { kind: 'exists', table: 'other', where: true };

it.each<[string, Predicate[], Predicate]>([
  ['no alternative', [], false],
  ['one that always holds', [within('a'), true], true],
  ['one that never holds', [false, within('a')], within('a')],
  [
    'a test that all have',
    [and(within('a'), above(5)), and(within('b'), above(5))],
    and(above(5), oneOf(region, ['a', 'b'])),
  ],
  [
    'a test that some have',
    [and(within('a'), above(5)), and(within('c'), above(9)), and(above(5), not(within('b')))],
    or(and(above(5), or(within('a'), not(within('b')))), and(within('c'), above(9))),
  ],
  ['one that is part of another', [and(above(5), within('a')), above(5)], above(5)],
  [
    'a costly test',
    [and(within('a'), costly), and(within('b'), costly)],
    or(and(within('a'), costly), and(within('b'), costly)),
  ],
  ['infinities', [above(Infinity), above(-Infinity)], or(above(Infinity), above(-Infinity))],
  [
    'a comparison with null, which no row passes',
    [within('a'), compare(region, '=', null)],
    or(within('a'), compare(region, '=', null)),
  ],
])('factors %s', (_, alternatives, expected) => {
  expect(factor(alternatives)).toEqual(expected);
});

it('keeps the meaning of any three alternatives', () => {
  type Row = Record<string, string | number | null>;
  function holds(test: Predicate, row: Row): boolean {
    if (typeof test === 'boolean') return test;
    if (test.kind === 'and') return test.of.every((each) => holds(each, row));
    if (test.kind === 'or') return test.of.some((each) => holds(each, row));
    if (test.kind === 'not') return !holds(test.of, row);
    const value = 'subject' in test && test.subject.kind === 'column' && row[test.subject.name];
    if (test.kind === 'in') return test.values.some((each) => each === value);
    const other = test.kind === 'compare' && test.other.kind === 'value' && test.other.value;
    return value === other;
  }
  const regions = [true, within('a'), within('b'), not(within('a'))];
  const amounts = [true, compare(amount, '=', 1), compare(amount, '=', 2)];
  const arms = regions.flatMap((first) => amounts.map((second) => and(first, second)));
  const rows = ['a', 'b', null].flatMap((name) =>
    [1, 2, null].map((number) => ({ region: name, amount: number })),
  );
  const wrong = arms
    .flatMap((a) => arms.flatMap((b) => arms.map((c) => [a, b, c])))
    .filter((three) => {
      const factored = factor(three);
      return rows.some((row) => holds(factored, row) !== holds(or(...three), row));
    });
  expect(wrong).toEqual([]);
});
