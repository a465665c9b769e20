import { expect, it } from 'vitest';
import { docAddress, slugOf } from './doc-address.js';

it.each([
  ['./setup.md#keys', '/help/setup#keys'],
  ['crm.setup', '/help/crm.setup'],
  ['#keys', '#keys'],
  ['/data/ticket', '/data/ticket'],
  ['//example.com', undefined],
  ['/\\example.com', undefined],
  ['https://example.com/setup.md', undefined],
  ['mailto:help@example.com', undefined],
])('leads %s to %s', (href, address) => {
  expect(docAddress(href)).toBe(address);
});

it('names a heading by its words', () => {
  expect(slugOf('Größe & Preis, kurz')).toBe('größe--preis-kurz');
});
