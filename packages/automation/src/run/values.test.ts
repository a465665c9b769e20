import { LIMITS } from '@objectsmith/spec';
import { expect, it } from 'vitest';
import { NodeFailure, RunFailure } from './signals.js';
import { Values } from './values.js';

const variables = [
  { name: 'given', isInput: true, isOutput: true, defaultValue: 1 },
  { name: 'inner', isOutput: true, defaultValue: 2 },
];
const valuesOf = (input, kind = 'record') =>
  new Values(
    { trigger: { kind, object: 'task' }, variables, variableNames: ['given', 'inner'] },
    input,
    {
      user: { id: 'ada' },
      now: new Date(0),
    },
  );

it.each([
  ['{count}', 3],
  ['{tags}', ['a']],
  ['{count} of {tags}, {note}.', '3 of ["a"], .'],
  ['{count - previous.count} by {current_user.id}', '2 by ada'],
  [{ '{count}': ['{inner}', true] }, { '{count}': [2, true] }],
  [{ dialect: 'cel', source: 'count * 2' }, 6],
  ['Re: {title}', 'Re: {count}'],
])('renders %j as %j', (template, expected) => {
  const record = { count: 3, tags: ['a'], note: null, title: '{count}' };
  expect(valuesOf({ record, previous: { count: 1 } }).render(template)).toEqual(expected);
});

it.each([
  ['manual', {}, { given: 1, inner: 2 }],
  ['manual', { given: null, inner: 9 }, { given: null, inner: 2 }],
  ['record', { inner: 9 }, { given: 1, inner: 9 }],
])('starts a %s run that is given %j with %j', (kind, record, output) => {
  expect(valuesOf({ record }, kind).output).toEqual(output);
});

it('gives a hidden field away by no road', () => {
  const record = { title: 'a', salary: 9, inner: 9 };
  const values = valuesOf({ record, previous: record, hidden: new Set(['salary', 'inner']) });
  for (const template of ['{salary}', '{record.salary}', '{previous.salary}']) {
    expect(() => values.render(template)).toThrow(NodeFailure);
  }
  expect(values.render(['{record}', '{previous}', '{inner}'])).toEqual([
    { title: 'a' },
    { title: 'a' },
    2,
  ]);
});

it('ends the run when the parts of one value are too large together', () => {
  const values = valuesOf({ record: { text: 'x'.repeat(LIMITS.bodyBytes / 2) } });
  expect(values.render('{text}')).toHaveLength(LIMITS.bodyBytes / 2);
  expect(() => values.render(['{text}', '{text}'])).toThrow(RunFailure);
});
