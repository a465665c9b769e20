import { expect, it } from 'vitest';
import { templateParts } from './template.js';

it.each([
  ['', []],
  ['Hi {user.name}!', ['Hi ', { source: 'user.name', at: 4 }, '!']],
  [
    '{a}{b + 1}',
    [
      { source: 'a', at: 1 },
      { source: 'b + 1', at: 4 },
    ],
  ],
  ['{"n": {count}}', ['{"n": ', { source: 'count', at: 7 }, '}']],
  ['{} { a } {1} {open', ['{} { a } {1} {open']],
])('splits %j', (text, parts) => {
  expect(templateParts(text)).toEqual(parts);
});
