import { Ajv } from 'ajv';
import { expect, it, onTestFinished, vi } from 'vitest';
import { misfitOf, schemaFault } from './misfit-of.js';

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

it('compiles no schema on the event loop to check it, and no long one to run it', async () => {
  const compile = vi.spyOn(Object.getPrototypeOf(Ajv.prototype), 'compile');
  onTestFinished(() => compile.mockRestore());
  const long = { type: 'number', description: 'x'.repeat(2000) };
  expect([
    await schemaFault({ type: 'string' }, 'a'),
    await schemaFault({ requird: [] }, 'a'),
    await schemaFault({ allOf: [{ $ref: '#' }] }, 'a'),
    await misfitOf(long, 'a', 'a'),
  ]).toEqual([
    undefined,
    'unknown keyword: "requird".',
    'The schema refers to itself without end.',
    'it must be number',
  ]);
  expect(compile).not.toHaveBeenCalled();
  expect(await misfitOf({ type: 'number' }, 1, 'a')).toBeUndefined();
  expect(compile).toHaveBeenCalledOnce();
});
