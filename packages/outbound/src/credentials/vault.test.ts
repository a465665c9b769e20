import { expect, it } from 'vitest';
import { Vault } from './vault.js';

const flows = { type: 'flow' };
const vault = new Vault('one secret', flows);
const sealed = vault.seal('pässword', 'tell');

it('seals a value differently each time, for any vault with the same secret', () => {
  expect(vault.seal('pässword', 'tell')).not.toBe(sealed);
  expect(new Vault('one secret', flows).open(sealed, 'tell')).toBe('pässword');
});

it('opens what an earlier version has stored', () => {
  const stored = 'v1.fCcex8dLSI2rkUlr.ASgUFbluw3GPnub7-UzTkg.NA8cgHJnGQ7h';
  expect(vault.open(stored, 'tell')).toBe('pässword');
});

it.each([
  ['under another secret', new Vault('another', flows), sealed, 'tell'],
  ['for another type', new Vault('one secret', { type: 'webhook' }), sealed, 'tell'],
  ['for another flow', vault, sealed, 'ask'],
  ['that was cut short', vault, sealed.slice(0, -4), 'tell'],
  ['that was never sealed', vault, 'pässword', 'tell'],
])('gives an error for a value %s', (_case, opener, text, flow) => {
  expect(opener.open(text, flow).message).toContain(`A credential of "${flow}"`);
});
