import { newId } from '@objectsmith/engine';
import { expect, test } from 'vitest';
import { derivedId, isUuid } from './derived-id.js';

test('derived ids keep their order, and differ in each organization', () => {
  const ids = Array.from({ length: 2000 }, newId);
  const derived = ids.map((id) => derivedId('a', id));
  expect(derived.toSorted()).toEqual(derived);
  expect(new Set([...ids, ...derived, ...ids.map((id) => derivedId('b', id))]).size).toBe(6000);
});

test('an id that someone chose becomes one that nobody could', () => {
  expect(isUuid(derivedId('a', 'first'))).toBe(true);
  expect(derivedId('a', 'first')).toBe(derivedId('a', 'first'));
  expect(derivedId('a', 'first')).not.toBe(derivedId('a', 'second'));
});
