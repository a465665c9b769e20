import { expect, it } from 'vitest';
import { capabilityMoves, objectMoves } from './access-moves.js';

const side = ({
  may = { allowRead: true },
  sharingModel = 'private',
  rung = 'MEMBER',
  ...set
}) => ({
  part: { rung, positions: [], permissionSets: [{ objects: { deal: may }, ...set }] },
  object: { name: 'deal', tenanted: true, sharingModel, fields: new Map([['cost', {}]]) },
});
const rules = (...all) => ({ rowLevelSecurity: all.map((using) => ({ object: 'deal', using })) });
const cost = (permission) => ({ fields: { 'deal.cost': permission } });
const EDITOR = { may: { allowRead: true, allowEdit: true } };
const VIEWER = { may: { viewAllRecords: true } };
const PUBLIC = { sharingModel: 'public_read' };
const ADMIN = { rung: 'TENANT_ADMIN' };

it.each([
  ['a new permission', {}, EDITOR, ['gain object edit']],
  [
    'a lost permission, without its fields',
    {},
    { may: {}, ...cost({ readable: false }) },
    ['lose object read'],
  ],
  ['a hidden field', {}, cost({ readable: false }), ['lose field read']],
  ['a locked field', EDITOR, { ...EDITOR, ...cost({ editable: false }) }, ['lose field edit']],
  ['no locked field, for a reader', {}, cost({ editable: false }), []],
  ['wider sharing, as far as it goes', EDITOR, { ...EDITOR, ...PUBLIC }, ['gain rows read']],
  ['no sharing, for one who sees all', VIEWER, { ...VIEWER, ...PUBLIC }, []],
  ['a first row rule as a loss', {}, rules('a'), ['lose rows read']],
  ['a second row rule as a gain', rules('a'), rules('a', 'b'), ['gain rows read']],
  ['a changed row rule as both', rules('a'), rules('b'), ['gain rows read', 'lose rows read']],
  ['nothing for an admin', ADMIN, { ...ADMIN, ...PUBLIC, may: {} }, []],
])('reports %s', (_case, before, after, expected) => {
  const moves = [...objectMoves('deal', side(before), side(after))];
  expect(moves.map(({ change, kind, operation }) => `${change} ${kind} ${operation}`)).toEqual(
    expected,
  );
});

it.each([
  ['MEMBER', ['lose a', 'gain c']],
  ['PLATFORM_ADMIN', []],
])('moves the capabilities of a %s: %j', (rung, expected) => {
  const moves = capabilityMoves(
    { rung, capabilities: new Set('ab') },
    { rung, capabilities: new Set('bc') },
  );
  expect(moves.map(({ change, name }) => `${change} ${name}`)).toEqual(expected);
});
