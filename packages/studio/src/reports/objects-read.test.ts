import { expect, it } from 'vitest';
import { modelOf } from '../fields/model.js';
import { objectsRead } from './objects-read.js';

const to = (reference) => ({ type: 'lookup', reference });
const OBJECTS = {
  land: { name: { type: 'text' } },
  firm: { land: to('land'), size: { type: 'number' } },
  deal: { firm: to('firm'), amount: { type: 'number' }, total: { type: 'summary' } },
  line: { deal: to('deal') },
  other: {},
};
const linked = (name) => models.find((model) => model.name === name);
const models = Object.entries(OBJECTS).map(([name, fields]) =>
  modelOf({ name, fields }, { linked }),
);

it.each([
  [{}, 'deal'],
  [{ dimensions: ['firm'] }, 'firm deal'],
  [{ dimensions: ['land'] }, 'land firm deal'],
  [{ runtimeFilter: ['or', ['firm.size', '>', 1], { $not: { amount: 1 } }] }, 'firm deal'],
  [{ runtimeFilter: { total: 1 } }, 'land firm deal line'],
  [{ runtimeFilter: { line: { $some: {} } } }, 'land firm deal line'],
])('follows the writes that can change %j', (selection, names) => {
  const dataset = {
    dimensions: [
      { name: 'firm', field: 'firm' },
      { name: 'land', field: 'firm.land' },
    ],
    measures: [{ aggregate: 'count' }, { aggregate: 'sum', field: 'amount' }],
  };
  expect(objectsRead({ selection }, { dataset, model: linked('deal') }, models).join(' ')).toBe(
    names,
  );
});
