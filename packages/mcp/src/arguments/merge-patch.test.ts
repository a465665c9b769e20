import { expect, it } from 'vitest';
import { mergePatch } from './merge-patch.js';

it('merges objects by key, replaces lists, and removes only the nulls of the patch', () => {
  const target = { kept: null, list: [1, 2], fields: { a: { x: 1, y: 2 }, b: {} } };
  const patch = { list: [3], fields: { a: { y: 3 }, b: null, constructor: { z: 1, no: null } } };
  expect(mergePatch(target, patch)).toEqual({
    kept: null,
    list: [3],
    fields: { a: { x: 1, y: 3 }, constructor: { z: 1 } },
  });
});
