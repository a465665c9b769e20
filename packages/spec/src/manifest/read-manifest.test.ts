import { expect, it } from 'vitest';
import { TypeTable } from '../type-table.js';
import { readManifest } from './read-manifest.js';
import { writeManifest } from './write-manifest.js';

const types = new TypeTable();
const header = { id: 'com.test.read', version: '1.0.0' };
const names = (manifest) =>
  readManifest({ ...header, ...manifest }, types).items.map(({ type, name }) => `${type} ${name}`);

it('reads a nested manifest as a flat one', () => {
  const objects = [{ name: 'a', fields: {} }];
  expect(readManifest({ manifest: { ...header, objects: ['./*.ts'] }, objects }, types)).toEqual(
    readManifest({ ...header, objects }, types),
  );
});

it('expands a container into views of its object', () => {
  const views = [
    {
      list: {},
      listViews: { openItems: { data: { object: 'a' } }, edit: {} },
      formViews: { edit: {} },
    },
  ];
  expect(names({ views })).toEqual([
    'view a.list',
    'view a.open_items',
    'view a.edit',
    'view a.edit_form',
  ]);
});

it('names what has no name after its package and subject, within the length of a name', () => {
  const long = 'x'.repeat(100);
  const [first, second, third] = names({
    data: [{ object: 'a' }, { object: 'a' }, { object: long }],
  });
  expect([first, second]).toEqual(['seed com_test_read_a', 'seed com_test_read_a_2']);
  expect(third.length - 'seed '.length).toBeLessThanOrEqual(100);
});

it("takes a container's object from its name, and tells apart items that share a name", () => {
  const emailTemplates = ['en', 'zh-CN'].map((locale) => ({ name: 'welcome', locale }));
  expect(names({ views: [{ name: 'a', list: {} }], emailTemplates })).toEqual([
    'view a.list',
    'email_template welcome',
    'email_template welcome.zh_cn',
  ]);
});

it('reports every misplaced entry', () => {
  const { problems } = readManifest(
    {
      id: 'com.test.read',
      version: 'one',
      objects: [1, {}, { name: 'a' }, { name: 'a' }],
      views: {},
    },
    types,
  );
  expect(problems.map(({ path }) => path)).toEqual([
    'version',
    'objects.0',
    'objects.1',
    'objects.3',
    'views',
  ]);
});

it('writes a manifest that reads as the same', () => {
  const read = readManifest(
    {
      ...header,
      other: [1],
      data: [{ object: 'a' }],
      views: [{ list: { data: { object: 'a' } } }],
    },
    types,
  );
  expect(readManifest(writeManifest(read.header, read.items, types), types)).toEqual(read);
});

it("refuses a host's type whose name is taken", () => {
  expect(() => new TypeTable([{ type: 'data' }])).toThrow('"data" is taken');
});
