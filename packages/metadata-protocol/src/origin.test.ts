import { expect, it } from 'vitest';
import { removesPackage, traitsOf } from './origin.js';

it.each([
  [{ kind: 'edit' }, 'guardsValues isEdit'],
  [{ kind: 'package' }, 'guardsValues isEdit isWholePackage'],
  [{ kind: 'manifest' }, 'guardsValues isEdit isWholePackage'],
  [{ kind: 'adoption' }, 'guardsValues isEdit isWholePackage rebinds'],
  [{ kind: 'shipment', handsOver: false }, 'guardsValues ships'],
  [{ kind: 'shipment', handsOver: true }, 'guardsValues rebinds ships'],
  [{ kind: 'uninstall', source: 'authored' }, 'removes'],
  [{ kind: 'uninstall', source: 'installed' }, 'removes ships'],
  [{ kind: 'undo', of: 'item' }, 'isEdit'],
  [{ kind: 'undo', of: 'package' }, 'isEdit isWholePackage rebinds'],
  [{ kind: 'undo', of: 'package', removesPackage: true }, 'isWholePackage rebinds removes'],
  [{ kind: 'undo', of: 'shipment' }, 'isWholePackage rebinds ships'],
  [{ kind: 'upkeep' }, ''],
])('%j has the traits "%s"', (origin, expected) => {
  const traits = { ...traitsOf(origin), removes: removesPackage(origin) };
  const held = Object.keys(traits).filter((name) => traits[name]);
  expect(held.sort().join(' ')).toBe(expected);
});
