import { expect, it } from 'vitest';
import { boot, bootShared } from '../support/app.js';
import { INSTALL, plain } from '../support/neighbours.js';
import { twoTenants } from '../support/tenants.js';

const env = { OS_TENANCY_POSTURE: 'isolated' };
const app = await bootShared({ env });
const api = app.operator;
await api.save('permission', { name: 'author', systemPermissions: ['manage_metadata'] });
const { a, b } = await twoTenants(app);
for (const { id, admin } of [a, b]) {
  const grant = { user_id: admin.id, organization_id: id, permission_set: 'author' };
  await api.create('sys_user_permission_set', grant);
}
const tenant = a.admin;
const text = { type: 'text' };
const lookup = (reference) => ({ type: 'lookup', reference });
const told = ({ warnings }, code) =>
  warnings.filter((each) => each.code === code).map(({ name, path }) => `${name} ${path}`.trim());

it("uninstalls a package from under a tenant's fields, and brings them back with their values", async () => {
  const manifest = { id: 'com.test.boxes', version: '1.0.0', objects: [plain('box')] };
  await api.ok('POST', INSTALL, { manifest });
  await api.save('object', plain('shelf'));
  const item = {
    name: 'item',
    fields: {
      title: text,
      box: lookup('box'),
      where: { type: 'formula', expression: 'box.title' },
      note: { ...text, requiredWhen: 'box == null' },
    },
    validations: [{ type: 'script', name: 'odd', condition: 'where == "x"', message: 'No.' }],
    indexes: [{ fields: ['box'] }, { fields: ['title'] }],
  };
  const lid = {
    name: 'lid',
    sharingModel: 'controlled_by_parent',
    fields: { box: { type: 'master_detail', reference: 'box' } },
  };
  await tenant.createPackage({ id: 'com.secret.own', objects: [item, lid] });
  const objectExtensions = [
    { name: 'box_more', extend: 'box', fields: { colour: text } },
    { name: 'shelf_more', extend: 'shelf', fields: { box: lookup('box'), height: text } },
  ];
  await tenant.ok('POST', INSTALL, {
    manifest: { id: 'com.secret.bought', version: '1.0.0', objectExtensions },
  });
  const { id: box } = await tenant.create('box', { title: 'Big', colour: 'red' });
  await tenant.create('item', { title: 'Pen', box });
  await tenant.create('lid', { box });
  await tenant.create('shelf', { box, height: 'high' });
  const records = () =>
    Promise.all(['box', 'item', 'lid', 'shelf'].map((each) => tenant.query(each)));
  const before = await records();
  const other = await boot({ folder: app.folder, env });

  const path = `${INSTALL}/${manifest.id}`;
  const planned = await api.plan('DELETE', path);
  const { commitId, plan } = await api.ok('DELETE', path);
  expect(plan.warnings).toEqual(planned.warnings);
  expect(told(plan, 'taken_along').sort()).toEqual([
    'box_more',
    ...['fields.box', 'fields.note.requiredWhen', 'fields.where', 'indexes.0', 'validations.0'].map(
      (part) => `item ${part}`,
    ),
    'lid fields.box',
    'shelf_more fields.box',
  ]);
  await other.runtime.protocol.applyRemoteMetadataMutation();
  const [pen] = await other.as(tenant.token).query('item');
  expect([pen.title, 'box' in pen, 'where' in pen]).toEqual(['Pen', false, false]);
  expect((await tenant.item('object', 'lid')).sharingModel).toBe('private');
  expect(await tenant.values('shelf', 'height')).toEqual(['high']);
  const log = await b.admin.get(`/packages/${manifest.id}/commits`);
  expect(JSON.stringify(log)).not.toMatch(/secret|_more|"lid"/);

  const rule = { type: 'script', name: 'own', condition: 'title == "x"', message: 'No.' };
  const edits = { label: 'Thing', validations: [rule] };
  await tenant.save('object', { ...(await tenant.item('object', 'item')), ...edits });
  const undone = await api.revert(manifest.id, commitId);
  expect(await records()).toEqual(before);
  expect(await tenant.item('object', 'item')).toMatchObject({
    ...item,
    label: 'Thing',
    validations: [rule, ...item.validations],
  });

  // The tenant uses a lost field's name for something else.
  const redone = await api.revert(manifest.id, undone.commitId);
  await tenant.save('object', { name: 'item', fields: { title: text, box: text } }, 'force=true');
  expect(told((await api.revert(manifest.id, redone.commitId)).plan, 'not_brought_back')).toEqual([
    'item',
  ]);
  expect(await tenant.query('box')).toEqual(before[0]);
});

it("renames and deletes an object that a tenant's installed package points at", async () => {
  await api.save('object', plain('van'));
  const objects = [{ name: 'trip', fields: { van: lookup('van') } }];
  await tenant.ok('POST', INSTALL, {
    manifest: { id: 'com.secret.trips', version: '1.0.0', objects },
  });
  const { id } = await tenant.create('van', {});
  await tenant.create('trip', { van: id });
  await api.save('object', plain('truck', { renamedFrom: 'van' }));
  expect((await tenant.item('object', 'trip')).fields.van.reference).toBe('truck');

  const refusal = await api.send('DELETE', '/meta/object/truck');
  expect(refusal.details.plan.problems.map(({ name }) => name).sort()).toEqual(['trip', 'truck']);
  await api.ok('DELETE', '/meta/object/truck?force=true');
  await api.ok('POST', '/meta/object/truck/rollback', { toVersion: 1 });
  expect(await tenant.values('trip', 'van')).toEqual([id]);

  // The tenant renames its object while the lookup is gone.
  await tenant.save('object', { name: 'tour', fields: { title: text, van: lookup('truck') } });
  await tenant.create('tour', { van: id });
  await api.ok('DELETE', '/meta/object/truck?force=true');
  await tenant.save('object', { name: 'ride', renamedFrom: 'tour', fields: { title: text } });
  await api.ok('POST', '/meta/object/truck/rollback', { toVersion: 1 });
  expect(await tenant.values('ride', 'van')).toEqual([id]);
});

it("lets no tenant take another's field along, and does not say whose is in the way", async () => {
  await b.admin.save('object', plain('dock'));
  const objects = [{ name: 'secret_boat', fields: { dock: lookup('dock') } }];
  await tenant.createPackage({ id: 'com.secret.boats', objects });
  const { code, body } = await b.admin.send('DELETE', '/meta/object/dock');
  expect([code, body.error.message]).toEqual([
    'INVALID_METADATA',
    expect.stringContaining('operator'),
  ]);
  expect(JSON.stringify(body)).not.toContain('secret');
});

it('names the details that were made while their parent was gone, and leaves them to their owners', async () => {
  await api.createPackage({ id: 'com.test.crates', objects: [plain('crate')] });
  const detail = (name, more) => ({
    name,
    sharingModel: 'controlled_by_parent',
    fields: { title: text, crate: { type: 'master_detail', reference: 'crate', ...more } },
  });
  const details = [detail('slat'), detail('nail', { required: true })];
  await tenant.createPackage({ id: 'com.secret.details', objects: details });
  await api.save('permission', {
    ...{ name: 'joiner', isDefault: true },
    objects: { '*': { allowRead: true, allowCreate: true, allowEdit: true } },
  });
  const { id: crate } = await a.member.create('crate', {});
  for (const { name } of details) await a.member.create(name, { crate });
  const orphans = ({ warnings }) =>
    warnings
      .filter(({ code }) => code === 'missing_value')
      .map(({ name, path, rows, sampleIds }) => `${name} ${path} ${rows} ${sampleIds}`);

  const gone = await api.ok('DELETE', '/meta/object/crate?force=true');
  const late = { nail: await a.member.create('nail', {}), slat: await a.member.create('slat', {}) };
  const undo = `/packages/com.test.crates/commits/${gone.commitId}/revert`;
  const named = Object.entries(late).map(([name, { id }]) => `${name} fields.crate 1 ${id}`);
  expect(orphans(await api.plan('POST', undo))).toEqual(named);
  expect(orphans((await api.revert('com.test.crates', gone.commitId)).plan)).toEqual(named);
  for (const [name, { id }] of Object.entries(late)) {
    expect((await a.member.update(name, id, { title: 'mine' })).crate).toBeNull();
    await a.member.update(name, id, { crate });
  }

  // The same where only the field goes, or is a plain lookup for a while.
  for (const fields of [{ title: text }, { title: text, crate: lookup('crate') }]) {
    const { commitId } = await tenant.save('object', { name: 'slat', fields }, 'force=true');
    const { id } = await a.member.create('slat', {});
    const { plan } = await api.revert('com.secret.details', commitId);
    expect(orphans(plan)).toEqual([`slat fields.crate 1 ${id}`]);
    await a.member.update('slat', id, { crate });
  }
});
