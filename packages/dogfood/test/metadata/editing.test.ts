import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { contact, ID, withContacts } from '../support/contacts.js';

it("gives an item's version in its body and as its ETag", async () => {
  const { api } = await withContacts({});
  const { body, headers } = await api.send('GET', '/meta/object/contact');
  expect(headers.get('etag')).toBe(`"${body.version}"`);
});

it('saves with ifAbsent only under a name that has no item and no draft', async () => {
  const { api } = await withContacts({});
  const create = (name) =>
    api.verdict('PUT', `/meta/object/${name}?package=${ID}&mode=draft&ifAbsent=true`, {
      fields: {},
    });
  expect(await create('contact')).toBe('409 METADATA_CONFLICT');
  expect((await Promise.all([create('note'), create('note')])).sort()).toEqual([
    '200',
    '409 METADATA_CONFLICT',
  ]);
});

it("names a package's published items, and says which are overlaid", async () => {
  const view = { name: 'contact.list', object: 'contact', label: 'All' };
  const { operator } = await boot({
    config: { packages: [{ id: ID, version: '1.0.0', objects: [contact({})], views: [view] }] },
  });
  await operator.save('view', { ...view, label: 'Everyone' });
  await operator.save('object', { name: 'elsewhere', fields: {} });

  expect((await operator.get(`/packages/${ID}/items`)).items).toEqual([
    { type: 'object', name: 'contact', overlaid: false },
    { type: 'view', name: 'contact.list', label: 'Everyone', overlaid: true },
  ]);
  expect(await operator.verdict('GET', '/packages/nothing/items')).toBe('404 RESOURCE_NOT_FOUND');
});

it.each(['publish-drafts', 'discard-drafts'])(
  'refuses to %s that were edited after the plan',
  async (verb) => {
    const { api } = await withContacts({});
    const path = `/packages/${ID}/${verb}`;
    await api.save('object', contact({}, { label: 'Seen' }), 'mode=draft');
    const seen = await api.plan('POST', path);
    await api.save('object', contact({}, { label: 'Slipped in' }), 'mode=draft');
    expect(await api.verdict('POST', `${path}?ifDigest=${seen.digest}`)).toBe(
      '409 METADATA_CONFLICT',
    );
    const { digest } = await api.plan('POST', path);
    expect(await api.verdict('POST', `${path}?ifDigest=${digest}`)).toBe('200');
  },
);
