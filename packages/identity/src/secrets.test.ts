import { expect, it } from 'vitest';
import { hashSecret, newSecret } from './secrets.js';

it('makes secrets of 24 random bytes, unless asked for another size', () => {
  expect(newSecret()).toMatch(/^[0-9a-f]{48}$/);
  expect(newSecret(4)).toMatch(/^[0-9a-f]{8}$/);
  expect(newSecret()).not.toBe(newSecret());
});

it('hashes with SHA-256, as every stored token and key was', () => {
  expect(hashSecret('abc')).toBe(
    'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad',
  );
});
