import { TypeTable } from '@objectsmith/spec';
import { expect, it } from 'vitest';
import { isAboutObject, templateOf } from './item-templates.js';

it('starts an item of each type in a shape that the server takes as a draft', () => {
  const types = new TypeTable().all.filter(({ allowRuntimeCreate }) => allowRuntimeCreate);
  const verdicts = types.map(({ type, schema }) => {
    const item = {
      name: 'first',
      label: 'First',
      ...templateOf(type, isAboutObject(type) ? 'van' : ''),
    };
    return [type, schema.safeParse(item).error?.issues];
  });
  expect(verdicts).toContainEqual(['object', undefined]);
  expect(verdicts.filter(([, issues]) => issues)).toEqual([]);
});
