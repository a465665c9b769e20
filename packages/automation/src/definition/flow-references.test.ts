import { itemRow, ItemRules } from '@objectsmith/registry';
import { TypeTable } from '@objectsmith/spec';
import { expect, it } from 'vitest';
import { flowRules } from './flow-rules.js';

const rules = new ItemRules({ flow: flowRules }, new TypeTable());
const RENAMES = { deal: 'opportunity', 'deal.cost': 'net_price', tell: 'notify' };

const nodes = (list) => list.map(([type, config], at) => ({ id: `${type}_${at}`, type, config }));
const rowOf = (list) =>
  itemRow({ type: 'flow', name: 'main' }, null, { name: 'main', nodes: nodes(list), edges: [] });
const start = (objectName, more = {}) => [
  'start',
  { objectName, triggerType: 'record-after-update', ...more },
];
const get = (objectName) => ['get_record', { objectName, outputVariable: 'found' }];
const say = (text) => ['assignment', { assignments: { text } }];

// Each case is written once for the old names and once for the new. Its literal names must stay.
it.each([
  [
    'a trigger and its condition',
    (deal, cost) => [start(deal, { condition: `${cost} > previous.${cost}` })],
  ],
  [
    'templates, but not their text',
    (deal, cost) => [start(deal), say(`cost: {${cost}} or {record.${cost}}`)],
  ],
  [
    'filters and values',
    (objectName, cost) => [
      [
        'update_record',
        { objectName, filter: { $or: [{ [cost]: 'cost' }] }, fields: { [cost]: 1 } },
      ],
    ],
  ],
  ['a list of fields', (objectName, cost) => [['get_record', { objectName, fields: [cost] }]]],
  [
    'a variable that holds a record, outside quotes',
    (deal, cost) => [get(deal), say(`{found.${cost} + vars.found.${cost} + "found.cost"}`)],
  ],
  [
    'the members of a loop',
    (deal, cost) => [
      get(deal),
      ['loop', { collection: '{found}', body: { nodes: nodes([say(`{item.${cost}}`)]) } }],
    ],
  ],
  [
    'no variable that may hold another object',
    (deal) => [get(deal), get('lead'), say('{found.cost}')],
  ],
  ['no field of another object', (deal) => [start('lead'), get(deal), say('{record.cost}')]],
  ['the name of a subflow', (_deal, _cost, flowName) => [['subflow', { flowName }]]],
])('renames %s', (_case, flow) => {
  const rename = ({ target, field }) => RENAMES[field ? `${target.name}.${field}` : target.name];
  expect(rules.rewrite(rowOf(flow('deal', 'cost', 'tell')), rename)).toEqual(
    rowOf(flow('opportunity', 'net_price', 'notify')),
  );
});
