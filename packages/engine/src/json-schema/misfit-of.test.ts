import { expect, it } from 'vitest';
import { misfitOf } from './misfit-of.js';

it('lets the event loop go on while a value takes long, and still judges the others', async () => {
  const twice = (at) => ({ allOf: Array(2).fill({ $ref: `#/$defs/${at + 1}` }) });
  const $defs = { ...Array.from({ length: 60 }, (_, at) => twice(at)), 60: { type: 'number' } };
  const schema = { $ref: '#/$defs/0', $defs };
  const order = [];
  setImmediate(() => order.push('other work'));
  await misfitOf(schema, 1, 'a').catch(({ message }) => order.push(message));
  expect(order).toEqual(['other work', 'The schema takes more than 250 ms for this value.']);
  expect(await misfitOf(schema, 'a', 'a')).toBe('it must be number');
});
