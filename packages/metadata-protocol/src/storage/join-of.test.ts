import { expect, it } from 'vitest';
import { joinOf } from './join-of.js';

const joined = (list, separator) => `[${list}].filter(part, !isBlank(part)).join("${separator}")`;

it.each([
  [['full.split(" ")[0]', 'full.split(" ")[1]'], joined('record.f0, record.f1', ' ')],
  [['full.split(", ")[1]', 'full.split(", ")[0]'], joined('record.f1, record.f0', ', ')],
  [
    ['full.contains("-") ? full.split("-")[0] : "?"', 'other', 'full.split("-")[1]'],
    joined('record.f0, record.f2', '-'),
  ],
  [['full.split(" ")[0]'], undefined],
  [['full.substring(0, 2)', 'full.substring(2)'], undefined],
  [['full.split(" ")[0].upperAscii()', 'full.split(" ")[1]'], undefined],
])('joins the parts %j by %s', (backfills, expected) => {
  const parts = backfills.map((backfill, at) => ({ name: `f${at}`, type: 'text', backfill }));
  expect(joinOf({ name: 'full', type: 'text' }, parts)).toBe(expected);
});
