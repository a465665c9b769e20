import { expect, it } from 'vitest';
import { FirstPlaces } from './first-places.js';
import { naturalOrder } from './natural-order.js';

const options = [{ value: 'low' }, { value: 'high' }];

it.each([
  [{ type: 'text' }, [null, '', '_x', '2', '10', 'a', 'A', 'á', 'b 9', 'B 10']],
  [{ type: 'select', options }, [null, 'low', 'high', 'gone 2', 'Gone 10']],
  [{ type: 'number' }, [null, -1, 2, 10]],
  [{ type: 'lookup' }, [null, 'B', 'a10', 'a2']],
])('orders the values of %j', (rules, values) => {
  const order = naturalOrder([{ term: { name: 'x', rules }, descending: false }]);
  const places = values.map((value) => [value]);
  expect(places.toReversed().sort(order)).toEqual(places);
});

it('keeps the first of many, and those that tie in the order in which they came', async () => {
  const members = Array.from({ length: 3000 }, (_, at) => [(at * 37) % 101, at]);
  const order = ([a], [b]) => a - b;
  const first = new FirstPlaces(order, 700);
  await first.add(members);
  expect(first.kept).toEqual(members.toSorted(order).slice(0, 700));
});
