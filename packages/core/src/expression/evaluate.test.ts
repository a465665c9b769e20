import { expect, it } from 'vitest';
import { checkExpression } from './check-expression.js';
import { evaluate } from './evaluate.js';
import { fieldReads, parseExpression, partsOf } from './parse-expression.js';
import { toJsonValue } from './values.js';

const record = {
  amount: 200,
  name: 'Ann',
  long: '0.12345678901234567891',
  none: null,
  empty: '',
  due: new Date('2024-03-10'),
  tags: ['a', 'b'],
  data: { deep: [1] },
};
const scope = {
  timeZone: 'UTC',
  record: (name) => record[name],
  user: {
    id: 'u1',
    email: 'ann@example.com',
    name: 'Ann',
    organization_id: 'o1',
    positions: ['lead'],
  },
  now: new Date('2024-03-12T15:00:00Z'),
};
const run = (source) => toJsonValue(evaluate(parseExpression(source), scope));

it.each([
  ['amount == 200 && amount * 1.5 == 300', true],
  ['0.1 + 0.2', 0.3],
  ['100.1 - 100', 0.1],
  ['0.3 % 0.1', 0],
  ['10.15 % 0.05 + 5.5 % 2', 1.5],
  ['1.1 * 1.1', 1.21],
  ['0.3 / 0.1', 3],
  ['45.471548505146174 + 1', 46.471548505146174],
  ['45.471548505146174 * 1', 45.471548505146174],
  ['"😀ab".substring(0, 1) + "😀ab".substring(2)', '😀b'],
  ['"ab😀".substring(-1) + "ab".substring(1, 9) + "ab".substring(2, 1)', '😀b'],
  ['"😀ab".indexOf("b")', 2],
  ['"😀a".split("")', ['😀', 'a']],
  ['"😀" > "ａ"', true],
  ['["x", "1"].exists(v, int(v) > 0)', true],
  ['["x", "0"].all(v, int(v) > 0)', false],
  ['int(name) > 0 || true', true],
  ['int(name) > 0 && false', false],
  ['string(today() + 1) + " " + string(today() + 0.5)', '2024-03-13 2024-03-12T12:00:00.000Z'],
  ['timestamp(today())', '2024-03-12T00:00:00.000Z'],
  ['today() == timestamp("2024-03-12T00:00:00Z")', true],
  [
    '[has(record.empty), empty == null, none == "", coalesce(empty, "x")]',
    [false, true, true, 'x'],
  ],
  ['round(1.005, 2)', 1.01],
  ['round(45.471548505146174, 14)', 45.47154850514617],
  [
    '[45.471548505146174 / 1, 9007199254740991 / 2, 1 / 3]',
    [45.471548505146174, 4503599627370495.5, 0.333333333333333],
  ],
  ['[double(" 45.471548505146174"), double("1.e2")]', [45.471548505146174, 100]],
  ['[round(double(long), 6), long.double().round()]', [0.123457, 0]],
  ['[int("0.99999999999999999999"), int("-7.99999999999999999999")]', [0, -7]],
  ['[3.141592653589793238, double("3.141592653589793238")]', [Math.PI, Math.PI]],
  ['7 / 2', 3.5],
  ['1 / 0', null],
  ['amount > 500 ? 1.0 : null', null],
  ['none + 1', null],
  ['coalesce(none, 2) + coalesce(0, 5)', 2],
  ['none < 1 || none >= 1', false],
  ['none == null && name != null && !none', true],
  ['name + " " + none', 'Ann '],
  ['none.startsWith("a")', false],
  ['due < today() && due == "2024-03-10"', true],
  ['daysBetween(due, now())', 2],
  ['daysAgo(1)', '2024-03-11'],
  ['now() - due > duration("60h")', true],
  ['"lead" in current_user.positions', true],
  ['tags.exists(tag, tag == "b") && tags.map(tag, tag + "!").join()  == "a!b!"', true],
  ['record.data.deep[0] + size(tags)', 3],
  ['data.constructor', null],
  ['previous == null && previous.amount == null', true],
  ['isBlank("  ") && !has(record.none)', true],
  ['name.matches("^A.n$")', true],
])('works out %s', (source, expected) => {
  expect(run(source)).toEqual(expected);
});

it.each([
  ['1 +', 'at character'],
  ['todya()', 'Did you mean "today"?'],
  ['record[name]', 'one value at a time'],
  ['current_user.password', 'has no "password"'],
  ['name.matches(name)', 'quoted text'],
  ['name * 2', '"*" does not take (string, number)'],
  ['name == 1', '"==" does not take (string, number)'],
  ['name && true', 'Expected a condition'],
  ['name.first', 'has no members'],
])('refuses %s before it runs', (source, reason) => {
  const typeOf = (path) => (path.length === 1 ? 'string' : undefined);
  expect(() => checkExpression(parseExpression(source), typeOf)).toThrow(reason);
});

it.each([
  `${'[1,2,3,4,5,6,7,8,9].all(x, '.repeat(9)}true${')'.repeat(9)}`,
  `["ab"]${'.map(x, x + x)'.repeat(40)}`,
  `[1]${'.map(x, [x, x])'.repeat(40)} == []`,
])('stops work that grows without bound (%#)', (source) => {
  expect(() => run(source)).toThrow('steps');
});

it.each([
  ['amount * (0.12345678901234567891)', ['0.12345678901234568']],
  ['-1234567890.123456789 < double("1e-400")', ['1234567890.1234567', '0']],
  ['820982911946154508 - 0xB64B6A7F0000001u', ['8.209829119461545e+17', '8.209818644905984e+17']],
  [
    '(0.10000000000000001) + 1.50000000000000000000 + 1e21 + 8.209829119461545e+17 + (0x1E) + 2u',
    [],
  ],
  ['name == 820982911946154508 || name == "0.12345678901234567891" // 0.12345678901234567891', []],
])('knows what the numbers in %s are rounded to', (source, nearest) => {
  const losses = partsOf(parseExpression(source)).flatMap(({ loss }) => loss ?? []);
  expect(losses.map((loss) => /count as (\S+)\. /.exec(loss)[1])).toEqual(nearest);
});

it('knows where each field is read, and takes no variable for one', () => {
  const source = 'a + record.b + previous["c"] + size(d.map(a, a))';
  expect(fieldReads(parseExpression(source)).map(({ name, at }) => name + source[at])).toEqual([
    'aa',
    'bb',
    'cc',
    'dd',
  ]);
});

it.each([
  ['int("820982911946154508")', 'too many digits'],
  ['123456789012 * 123456789012', 'too many digits'],
  ['double(long)', 'Round it, as in round(double(text), 6).'],
  ['round(double("820982911946154508"))', 'Keep it as text.'],
  ['int("0x10")', 'Expected a number'],
  ['["x", "0"].exists(v, int(v) > 0)', 'Expected a number'],
  ['["x", "1"].exists_one(v, int(v) > 0)', 'Expected a number'],
  ['int(name) > 0 && true', 'Expected a number'],
])('fails at %s', (source, message) => expect(() => run(source)).toThrow(message));
