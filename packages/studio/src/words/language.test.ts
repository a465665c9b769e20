import { expect, test } from 'vitest';
import { settleLanguage } from './language.js';

test.each([
  [undefined, ['de-AT', 'en'], { wanted: ['de-AT', 'en'], locale: 'de-AT', own: 'de' }],
  [undefined, ['fr-CH', 'de', 'en'], { wanted: ['fr-CH', 'de', 'en'], locale: 'fr-CH', own: 'de' }],
  [undefined, ['ja'], { wanted: ['ja'], locale: 'ja', own: 'en' }],
  [undefined, ['en-US@posix', 'de'], { wanted: ['de'], locale: 'de', own: 'de' }],
  [undefined, [], { wanted: [], locale: 'en', own: 'en' }],
  ['de', ['en-US', 'de-CH'], { wanted: ['de-CH', 'de'], locale: 'de-CH', own: 'de' }],
  ['en', ['de-DE'], { wanted: ['en'], locale: 'en', own: 'en' }],
  ['fr', ['de-DE'], { wanted: ['fr'], locale: 'fr', own: 'en' }],
])('choosing %s in a browser of %j', (chosen, ofBrowser, settled) => {
  expect(settleLanguage(chosen, ofBrowser)).toEqual(settled);
});
