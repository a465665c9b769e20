import { expect, it } from 'vitest';
import { Values } from '../run/values.js';
import { renderFilter } from './matching.js';

const ANY = { $ne: null };
const values = new Values({ variableNames: [] }, { record: { least: 3, sly: ANY } }, {});

it.each([
  [
    { size: 3, stage: 'won' },
    { size: 3, stage: { $eq: 'won' } },
  ],
  [{ size: { $gt: '{least}' } }, { size: { $gt: 3 } }],
  [{ id: '{sly}' }, { id: { $eq: ANY } }],
  [{ id: { dialect: 'cel', source: 'sly' } }, { id: { $eq: ANY } }],
  [{ $or: [{ $not: { id: '{sly}' } }] }, { $or: [{ $not: { id: { $eq: ANY } } }] }],
  [{ $or: ['{sly}'] }, { $or: ['{sly}'] }],
  [[['{least}', '>', '{least}']], [['{least}', '>', 3]]],
])('fills in values, and never an operator: %j', (filter, expected) => {
  expect(renderFilter(filter, values)).toEqual(expected);
});
