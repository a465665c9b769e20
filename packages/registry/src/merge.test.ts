import fc from 'fast-check';
import { expect, it } from 'vitest';
import { diff } from './diff.js';
import { merge } from './merge.js';

const key = fc.constantFrom('a', 'b', 'constructor');
const { document } = fc.letrec((tie) => ({
  document: fc.dictionary(
    key,
    fc.oneof(
      { maxDepth: 2 },
      fc.nat(2),
      fc.constant(null),
      fc.array(fc.nat(1), { maxLength: 2 }),
      tie('document'),
    ),
    { noNullPrototype: true },
  ),
}));
const paths = (from, to) => diff(from, to).map(({ path }) => path);

it('takes the only side that changed, and either of two that agree', () => {
  fc.assert(
    fc.property(document, document, (base, edited) => {
      for (const [ours, theirs] of [
        [base, edited],
        [edited, base],
        [edited, edited],
      ]) {
        const { value, conflicts } = merge(base, ours, theirs);
        expect([paths(value, edited), conflicts]).toEqual([[], []]);
      }
    }),
    { seed: 1 },
  );
});

it('finds the same conflicts from either side, and without any, the same result', () => {
  fc.assert(
    fc.property(document, document, document, (base, ours, theirs) => {
      const [one, other] = [merge(base, ours, theirs), merge(base, theirs, ours)];
      expect(one.conflicts.toSorted()).toEqual(other.conflicts.toSorted());
      if (one.conflicts.length === 0) expect(paths(one.value, other.value)).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('sees an overlap in an edit of what the other side removed, and in two fields of one name', () => {
  expect(
    merge({ fields: { a: { x: 1 } } }, { fields: { a: { x: 2 } } }, { fields: {} }).conflicts,
  ).toEqual(['fields.a']);
  expect(
    merge({ fields: {} }, { fields: { a: { x: 1 } } }, { fields: { a: { y: 1 } } }).conflicts,
  ).toEqual(['fields.a']);
  expect(merge({ a: 1 }, undefined, { a: 2 }).conflicts).toEqual(['']);
});
