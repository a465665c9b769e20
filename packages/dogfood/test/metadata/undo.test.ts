import { expect, it } from 'vitest';
import { contact, ID, withContacts } from '../support/contacts.js';

const text = { type: 'text' };
const labelled = (labels) =>
  contact(
    Object.fromEntries(
      ['a', 'b', 'c'].map((name) => [name, { ...text, label: labels[name] ?? name }]),
    ),
  );
const labels = async (api) =>
  Object.values((await api.item('object', 'contact')).fields)
    .map(({ label }) => label)
    .join('');

it('reverts an old commit and keeps the later ones, or refuses where they overlap', async () => {
  const { app, api } = await withContacts(labelled({}).fields);
  const commits = [];
  for (const step of [{ a: 'A' }, { a: 'A', b: 'B' }, { a: 'A', b: 'B', c: 'C' }]) {
    commits.push((await api.save('object', labelled(step))).commitId);
  }

  const reverted = await api.revert(ID, commits[0]);
  expect(reverted).toMatchObject({
    revertedCount: 1,
    reverted: [{ type: 'object', name: 'contact' }],
  });
  expect(await labels(api)).toBe('aBC');
  expect((await api.commits(ID))[0]).toMatchObject({
    id: reverted.revertCommitId,
    operation: 'revert',
    parentCommitId: commits[2],
  });
  await api.revert(ID, reverted.revertCommitId);
  expect(await labels(api)).toBe('ABC');

  await api.save('object', labelled({ a: 'A', b: '2', c: 'C' }));
  const before = app.stored();
  const { code, details } = await api.send('POST', `/packages/${ID}/commits/${commits[1]}/revert`);
  expect([code, details.paths]).toEqual(['METADATA_CONFLICT', ['fields.b.label']]);
  expect(app.stored()).toEqual(before);
});

it('keeps a published fix when an older draft is published, or refuses where they overlap', async () => {
  const { api } = await withContacts(labelled({}).fields);
  await api.save('object', labelled({ a: 'A' }), 'mode=draft');
  await api.save('object', labelled({ b: 'B' }));
  await api.ok('POST', '/meta/object/contact/publish');
  expect(await labels(api)).toBe('ABc');

  await api.save('object', labelled({ a: 'A', b: 'B', c: '1' }), 'mode=draft');
  await api.save('object', labelled({ a: 'A', b: 'B', c: '2' }));
  expect((await api.send('POST', `/packages/${ID}/publish-drafts`)).details.paths).toEqual([
    'fields.c.label',
  ]);
  expect((await api.get('/meta/_drafts')).drafts).toHaveLength(1);
});

it('rolls a package back through a rename, conversions and a removal, as one commit that can be reverted', async () => {
  const { api, first } = await withContacts({ code: text, fax: text }, [{ code: '007', fax: '9' }]);
  await api.save('object', contact({ no: { type: 'number', renamedFrom: 'code' }, fax: text }));
  await api.save('object', contact({ no: { type: 'textarea' } }), 'force=true');
  await api.save('object', contact({ no: { type: 'textarea' }, code: text }));
  await api.save('object', { name: 'extra', fields: {} }, `package=${ID}`);
  const [row] = await api.query('contact');
  await api.update('contact', row.id, { code: 'another field' });

  const rollback = await api.ok('POST', `/packages/${ID}/rollback`, { commitId: first });
  expect(rollback.revertedCommits).toHaveLength(4);
  expect(await api.commits(ID)).toHaveLength(6);
  expect(await api.query('contact')).toMatchObject([{ code: '007', fax: '9' }]);
  expect(await api.verdict('GET', '/data/extra')).toBe('404 OBJECT_NOT_FOUND');

  await api.revert(ID, rollback.commitId);
  expect(await api.query('contact')).toMatchObject([{ no: '7', code: 'another field' }]);
});

it('does not take storage from a field that a later commit gave it to', async () => {
  const { api } = await withContacts({ a: text }, [{ a: 'x' }]);
  const { commitId } = await api.save('object', contact({ b: { ...text, renamedFrom: 'a' } }));
  await api.save('object', contact({ c: { ...text, renamedFrom: 'b' } }));
  expect(await api.verdict('POST', `/packages/${ID}/commits/${commitId}/revert`)).toBe(
    '409 METADATA_CONFLICT',
  );
  expect(await api.values('contact', 'c')).toEqual(['x']);
});

it('puts a restored field back in its place', async () => {
  const { api } = await withContacts({ a: text, b: text, c: text });
  const { commitId } = await api.save('object', contact({ a: text, c: text }));
  await api.save('object', contact({ a: text, c: text, d: text }));
  await api.revert(ID, commitId);
  expect(Object.keys((await api.item('object', 'contact')).fields)).toEqual(['a', 'b', 'c', 'd']);
});

it("does not find another package's commit", async () => {
  const { api, first } = await withContacts({});
  await api.createPackage({ id: 'com.test.other' });
  expect(await api.verdict('POST', `/packages/com.test.other/commits/${first}/revert`)).toBe(
    '404 COMMIT_NOT_FOUND',
  );
  expect(await api.verdict('POST', '/packages/com.test.other/rollback', { commitId: first })).toBe(
    '404 COMMIT_NOT_FOUND',
  );
  expect(await api.verdict('POST', `/packages/com.test.nothing/commits/${first}/revert`)).toBe(
    '404 RESOURCE_NOT_FOUND',
  );
});
