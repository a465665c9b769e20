import { expect, it } from 'vitest';
import { recordShapes } from './record-shapes.js';

const formula = (expression) => ({ type: 'formula', expression });
const rollup = (work, field) => ({
  type: 'summary',
  summaryOperations: { object: 'line', function: work, field },
});

const LINE = {
  name: 'line',
  fields: {
    head: { type: 'master_detail', reference: 'head' },
    due: { type: 'date' },
    size: { type: 'select', options: [{ value: 's' }] },
    twice: formula('2 * 2'),
  },
};
const FIELDS = {
  amount: { type: 'currency' },
  name: { type: 'text' },
  due: { type: 'date' },
  tags: { type: 'tags' },
  extra: { type: 'json' },
  top: { type: 'lookup', reference: 'head' },
  half: formula('amount / 2'),
  first: rollup('min', 'due'),
};

function keyOf(field) {
  const head = { name: 'head', fields: { tested: field, ...FIELDS } };
  return recordShapes([head, LINE])
    .get('head')
    .find(({ name }) => name === 'tested');
}

it.each([
  ['amount * 2', 'number'],
  ['half + 1', 'number'],
  ['name + "!"', 'string'],
  ['top.half * 2', 'number'],
  ['top.owner_id.name', 'string'],
  ['due < today()', 'boolean'],
  ['due + 1', 'string'],
  ['first + 1', 'string'],
  ['now() - created_at', 'number'],
  ['coalesce(amount, 0) + 1', 'number'],
  ['amount > 0 ? name : null', 'string'],
  ['amount > 0 ? null : amount < 0 ? 1 : null', 'number'],
  ['amount > 0 ? name : 0', 'any'],
  ['coalesce(amount, "none")', 'any'],
  ['extra.depth', 'any'],
  ['null', 'any'],
  ['tested', 'any'],
  ['half.trim()', 'any'],
])('gives the formula %s the type %s', (expression, type) => {
  expect(keyOf(formula(expression))).toMatchObject({ type, list: false, nullable: true });
});

it.each([
  [formula('tags.map(tag, size(tag))'), { type: 'any', list: true }],
  [rollup('count'), { type: 'number' }],
  [rollup('max', 'due'), { type: 'string', format: 'date' }],
  [rollup('min', 'size'), { type: 'string', options: ['s'] }],
  [rollup('max', 'twice'), { type: 'number' }],
  [rollup('max', 'hidden'), { type: 'any' }],
])('knows what %j holds', (field, holds) => {
  expect(keyOf(field)).toMatchObject({ ...holds, input: 'never', isForHooks: false });
});
