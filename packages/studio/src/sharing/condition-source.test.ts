import { expect, it, vi } from 'vitest';
import { modelOf, USERS } from '../fields/model.js';
import { criteriaIn, sourceOfCriteria } from './condition-source.js';

// The kinds of field bring their controls along, and those the client.
vi.mock('../server/client.js', () => ({}));

const DEAL = modelOf(
  {
    name: 'deal',
    fields: {
      name: { type: 'text' },
      amount: { type: 'number' },
      won: { type: 'boolean' },
      due: { type: 'date' },
      seen: { type: 'datetime' },
      labels: { type: 'tags' },
      agent: { type: 'user' },
      twice: { type: 'formula', expression: 'amount * 2' },
    },
  },
  { linked: () => USERS },
);

it.each([
  ['record.name == "a && \\"b\\" || amount"', 'name', 'equals', 'a && "b" || amount'],
  ['record.name == "{today}"', 'name', 'equals', '{today}'],
  ['record.name.startsWith("A")', 'name', 'starts_with', 'A'],
  ['record.agent.name.contains("e")', 'agent.name', 'contains', 'e'],
  ['record.amount >= -2.5', 'amount', 'greater_than_or_equal', -2.5],
  ['record.amount != ?', 'amount', 'not_equals', undefined],
  ['record.won == false', 'won', 'equals', false],
  ['record.due > today()', 'due', 'after', '{today}'],
  ['record.seen >= daysFromNow(1)', 'seen', 'after', '{today}'],
  ['!("red" in record.labels)', 'labels', 'not_equals', 'red'],
  ['!isBlank(record.agent)', 'agent', 'is_not_empty', undefined],
])('reads and writes %s', (source, field, operator, value) => {
  const criteria = { joiner: '&&', conditions: [{ field, operator, value }] };
  expect(sourceOfCriteria(criteria, DEAL)).toBe(source);
  expect(criteriaIn(source, DEAL)).toEqual(criteria);
});

it.each([
  ['true', 'true'],
  [`name=='x'&&amount>1`, 'record.name == "x" && record.amount > 1'],
  ['won == true || record.amount < 1', 'record.won == true || record.amount < 1'],
])('reads %s as authors write it', (source, written) => {
  expect(sourceOfCriteria(criteriaIn(source, DEAL), DEAL)).toBe(written);
});

it.each([
  '',
  'won',
  'won == true && amount > 1 || amount < 0',
  'amount > 1 + 1',
  'amount == null',
  'agent == current_user.id',
  'name == agent',
  'twice > 2',
  'gone == 1',
  'seen > today()',
  'name == "\\x41"',
])('leaves "%s" to be edited as an expression', (source) => {
  expect(criteriaIn(source, DEAL)).toBeUndefined();
});
