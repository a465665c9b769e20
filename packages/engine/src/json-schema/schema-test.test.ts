import { expect, it } from 'vitest';
import { schemaTest } from './schema-test.js';

const PORT = {
  type: 'object',
  required: ['port'],
  additionalProperties: false,
  properties: {
    port: { $ref: '#/$defs/port' },
    host: { type: 'string', pattern: '^[a-z.]+$' },
    code: { type: 'string', pattern: '^\\d+$' },
    since: { type: 'string', format: 'date' },
    price: { multipleOf: 0.01 },
  },
  $defs: { port: { type: 'integer', maximum: 65535 } },
};

it.each([
  [{ port: 80, host: 'a.b', code: '1', since: '2024-02-29', price: 19.99 }, undefined],
  [{}, "it must have required property 'port'"],
  [{ port: 1e6 }, 'port must be <= 65535'],
  [{ port: 1, host: '1' }, 'host must match pattern "^[a-z.]+$"'],
  [{ port: 1, since: '2023-02-29' }, 'since must match format "date"'],
  [{ port: 1, more: 1 }, 'it must not have "more"'],
])('judges %j', (value, misfit) => {
  expect(schemaTest(PORT)(value)).toBe(misfit);
});

it('does not take what every object inherits for a member', () => {
  expect(schemaTest({ required: ['constructor'] })({})).toMatch('constructor');
});

it('reads the draft that a schema names, and keeps ids apart', () => {
  const $schema = 'https://json-schema.org/draft/2020-12/schema';
  const pair = (type) => schemaTest({ $schema, $id: 'pair', prefixItems: [{ type }] });
  expect([pair('string')([1]), pair('number')([1])]).toEqual(['0 must be string', undefined]);
  const seventh = { $schema: 'https://json-schema.org/draft-07/schema', type: 'array' };
  expect(schemaTest(seventh)(1)).toBe('it must be array');
});

it.each([
  [{ type: 'thing' }, 'schema/type must be'],
  [{ requird: ['a'] }, 'unknown keyword: "requird"'],
  [{ type: 'string', format: 'colour' }, 'unknown format "colour"'],
  [{ $ref: 'https://schemas.example/port.json' }, 'only name a part of this schema'],
  [{ $schema: 'http://json-schema.org/draft-04/schema#' }, 'name draft-07 or 2020-12'],
  [{ pattern: '(?=a)' }, 'not valid RE2'],
  [{ $async: true, type: 'string' }, '"$async"'],
  [{ properties: { a: { $async: true, type: 'string' } } }, 'async'],
  [{ description: 'x'.repeat(20_000) }, 'longer than 20000'],
])('refuses a bad schema: %#', (schema, reason) => {
  expect(() => schemaTest(schema)).toThrow(reason);
});

// Without their guards these would run for hours, and the test would time out.
it('is not stalled by a pattern, or by references that branch or never end', () => {
  expect(schemaTest({ pattern: '^(a+)+$' })(`${'a'.repeat(100)}!`)).toMatch('must match');

  const twice = (at) => ({ allOf: Array(2).fill({ $ref: `#/$defs/${at + 1}` }) });
  const $defs = { ...Array.from({ length: 60 }, (_, at) => twice(at)), 60: { type: 'number' } };
  const branching = schemaTest({ $ref: '#/$defs/0', $defs });
  expect(() => branching(1)).toThrow('more than 250 ms');
  expect(branching('a')).toBe('it must be number');

  expect(() => schemaTest({ allOf: [{ $ref: '#' }] })(1)).toThrow('without end');
});
