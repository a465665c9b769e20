import { expect, it } from 'vitest';
import { parseExpression, partsOf } from './parse-expression.js';
import { parseRowRule } from './parse-row-rule.js';

const meaning = (expression) =>
  JSON.stringify(expression, (key, value) => (key === 'at' ? undefined : value));

it.each([
  ['owner_id = current_user.id', 'owner_id == current_user.id'],
  ['a=1&&b=2', 'a == 1 && b == 2'],
  ['a == 1 && b != 2 && c <= 3 && d >= 4', 'a == 1 && b != 2 && c <= 3 && d >= 4'],
  ['stage IN (current_user.positions)', 'stage in current_user.positions'],
  ['stage IN["a"]', 'stage in ["a"]'],
  [`note = 'a = b IN c AND d'`, `note == 'a = b IN c AND d'`],
  [`note = "it's \\" = IN" || a = 1`, `note == "it's \\" = IN" || a == 1`],
  [`note = '''a ' = ''' || a = 1`, `note == '''a ' = ''' || a == 1`],
  [`note = r'\\'=' || a = '='`, `note == r'\\'=' || a == '='`],
  [`a = 1 // it's\n|| b = 'x'`, `a == 1 || b == 'x'`],
  ['link = "https://x" && a = 1', 'link == "https://x" && a == 1'],
])('reads %s', (older, cel) => {
  expect(meaning(parseRowRule(older))).toBe(meaning(parseExpression(cel)));
});

it('gives the places of names and texts as they were written', () => {
  const source = `a=1 && b = 'x=' && firm.city IN ["Oslo"] && record.stage='won'`;
  const placed = partsOf(parseRowRule(source)).filter(({ at }) => at !== undefined);
  const written = placed.map(({ at, name, value }) => source.substr(at, (name ?? value).length));
  expect(written).toEqual(['a', 'b', 'x=', 'firm', 'city', 'Oslo', 'stage', 'won']);
});

it.each([
  ['a = 1 AND b = 2', 'at character 7. Write && in place of AND.'],
  ['a = 1 or b = 2', 'Write || in place of OR.'],
  [`name LIKE 'A%'`, 'name.startsWith("a")'],
  ['a IS NOT NULL', /IS NOT NULL\.$/],
  [`a NOT IN ['x']`, 'Write !(…) in place of NOT.'],
  ['a <> 1', 'Write != in place of <>.'],
  [`a IN ('x', 'y')`, 'square brackets'],
  [`a = 'AND' &&`, /^[^W]*$/],
])('says what to write for %s', (source, hint) => {
  expect(() => parseRowRule(source)).toThrow(hint);
});

it('keeps fellow members to row rules', () => {
  const source = 'owner_id in current_user.org_user_ids';
  expect(parseRowRule(source).args[1]).toMatchObject({ name: 'current_user.org_user_ids' });
  expect(() => parseExpression(source)).toThrow('current_user has no "org_user_ids"');
});
