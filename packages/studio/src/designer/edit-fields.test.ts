import { FIELD_TYPES, FieldSchema } from '@objectsmith/spec';
import { expect, it } from 'vitest';
import { retyped, withField, withFieldBack, withoutField } from './edit-fields.js';

const published = {
  name: 'part',
  nameField: 'code',
  fields: { code: { type: 'text' }, size: { type: 'number' } },
  indexes: [{ fields: ['code', 'size'] }],
};
const rename = (object, from, to, base = published) =>
  withField(object, base, from, to, object.fields[from]);

it('declares a rename from the published name, however often the draft renames it', () => {
  expect(rename(rename(published, 'code', 'sku'), 'sku', 'constructor')).toEqual({
    name: 'part',
    nameField: 'constructor',
    fields: { constructor: { type: 'text', renamedFrom: 'code' }, size: { type: 'number' } },
    indexes: [{ fields: ['constructor', 'size'] }],
  });
});

it('declares nothing for a field that gets its name back, or was never published', () => {
  expect(rename(rename(published, 'code', 'sku'), 'sku', 'code')).toEqual(published);
  const added = withField(published, published, undefined, 'note', { type: 'text' });
  expect(rename(added, 'note', 'remark').fields.remark).toEqual({ type: 'text' });
});

it('adds to the declaration of a rename that has been published', () => {
  const later = rename(published, 'code', 'sku');
  expect(rename(later, 'sku', 'number', later).fields.number.renamedFrom).toEqual(['code', 'sku']);
});

it('declares a swap, and a swap back', () => {
  const swap = (base) =>
    [
      ['code', 'free'],
      ['size', 'code'],
      ['free', 'size'],
    ].reduce((object, [from, to]) => rename(object, from, to, base), base);
  expect(swap(published).fields).toEqual({
    size: { type: 'text', renamedFrom: 'code' },
    code: { type: 'number', renamedFrom: 'size' },
  });
  expect(swap(swap(published)).fields).toEqual({
    code: { type: 'text', renamedFrom: ['code', 'size'] },
    size: { type: 'number', renamedFrom: ['size', 'code'] },
  });
});

it('puts a removed field back as it was', () => {
  const back = withFieldBack(withoutField(published, 'code'), published, 'code');
  expect(JSON.stringify(back)).toBe(JSON.stringify(published));
});

it('leaves no key that contradicts the new type, for any two types', () => {
  const needed = (type) => ({
    ...(['lookup', 'master_detail'].includes(type) && { reference: 'part' }),
    ...(['select', 'radio', 'multiselect', 'checkboxes'].includes(type) && {
      options: [{ value: 'a' }],
    }),
    ...(type === 'formula' && { expression: '1' }),
    ...(type === 'summary' && { summaryOperations: { object: 'part', function: 'count' } }),
  });
  const fields = FIELD_TYPES.flatMap((type) =>
    [{ unique: true }, { multiple: true }].map((keys) => ({ type, ...keys, ...needed(type) })),
  ).filter((field) => FieldSchema.safeParse(field).success);
  const refused = fields
    .flatMap((field) => FIELD_TYPES.map((type) => ({ ...retyped(field, type), ...needed(type) })))
    .filter((field) => !FieldSchema.safeParse(field).success);
  expect(fields.length).toBeGreaterThan(FIELD_TYPES.length);
  expect(refused).toEqual([]);
});
