import { createClient } from '@objectsmith/client';
import { ObjectStackClient } from '@objectstack/client';
import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { ALL, DEAL, reportsTo, SALES, seenBy, share } from '../support/sharing.js';

const app = await bootShared();
const admin = app.operator;
await admin.createPackage(SALES);
const [owner, guest] = [await app.member(), await app.member()];
const boss = await app.member({ sets: ['read_own_and_reports'] });
await reportsTo(admin, owner, boss);

const explain = async (user, operation, recordId, object = 'deal') => {
  const question = { object, operation, recordId, userId: user.id };
  const { allowed, layers } = await admin.ok('POST', '/security/explain', question);
  return { allowed, ...layers.find(({ layer }) => layer === 'sharing') };
};

it('grants, lists and revokes through the published client, and through ours', async () => {
  const deal = await owner.create('deal', { name: 'published' });
  const { shares } = new ObjectStackClient({ baseUrl: app.url, token: owner.token });
  const granted = await shares.grant('deal', deal.id, { recipientId: guest.id, reason: 'Cover' });
  expect(granted).toEqual({
    id: expect.any(String),
    object_name: 'deal',
    record_id: deal.id,
    recipient_type: 'user',
    recipient_id: guest.id,
    access_level: 'read',
    source: 'manual',
    granted_by: owner.id,
    reason: 'Cover',
    created_at: expect.any(String),
  });
  expect(await shares.list('deal', deal.id)).toEqual([granted]);
  expect(await seenBy(guest)).toEqual(['published']);
  expect(await shares.revoke('deal', deal.id, granted.id)).toEqual({ deleted: true });
  expect(await seenBy(guest)).toEqual([]);

  const deals = createClient({ url: app.url, token: owner.token }).records('deal');
  const grant = { recipientId: guest.id, reason: 'Cover' };
  const twice = await Promise.all([1, 2, 3].map(() => deals.share(deal.id, grant)));
  const raised = await deals.share(deal.id, { recipientId: guest.id, accessLevel: 'edit' });
  expect(raised).toEqual({ ...twice[0], access_level: 'edit' });
  expect(await deals.shares(deal.id)).toEqual([raised]);
  await deals.unshare(deal.id, raised.id);
  await expect(deals.unshare(deal.id, raised.id)).rejects.toMatchObject({ status: 404 });
  await deals.delete(deal.id);
});

it('lets a recipient read or edit, with the children, and never delete, take or pass on', async () => {
  const deal = await owner.create('deal', { name: 'levels' });
  const line = await owner.create('line', { name: 'part', deal: deal.id });
  const path = `/data/deal/${deal.id}`;
  const tries = async () => [
    await guest.verdict('GET', path),
    await guest.verdict('PATCH', path, { amount: 1 }),
    await guest.verdict('PATCH', `/data/line/${line.id}`, { name: 'changed' }),
    await guest.verdict('PATCH', path, { owner_id: guest.id }),
    await guest.verdict('DELETE', path),
    await guest.verdict('POST', `${path}/shares`, { recipientId: boss.id }),
    await guest.verdict('GET', `${path}/shares`),
  ];
  const denied = '403 PERMISSION_DENIED';
  expect(await tries()).toEqual(Array(7).fill('404 RECORD_NOT_FOUND'));
  await share(owner, deal, guest);
  expect(await tries()).toEqual(['200', ...Array(6).fill(denied)]);
  const { id } = await share(owner, deal, guest, 'edit');
  expect(await tries()).toEqual(['200', '200', '200', ...Array(4).fill(denied)]);

  const opened = { allowed: true, openedBy: [{ kind: 'share', name: id }] };
  expect(await explain(guest, 'edit', deal.id)).toMatchObject(opened);
  expect(await explain(guest, 'read', line.id, 'line')).toMatchObject(opened);
  expect(await explain(guest, 'transfer', deal.id)).toMatchObject({ verdict: 'denies' });
  expect(await explain(boss, 'read', deal.id)).toMatchObject({
    detail: expect.stringContaining(`${owner.email} reports to ${boss.email}`),
    openedBy: [{ kind: 'manager', name: boss.id }],
  });

  // A row rule still binds, and a share of one record is no key to another's.
  const rowLevelSecurity = [{ object: 'deal', using: 'amount > 5' }];
  await admin.save('permission', { name: 'bound', isDefault: true, rowLevelSecurity });
  expect(await seenBy(guest)).toEqual([]);
  await admin.ok('DELETE', '/meta/permission/bound');
  const own = await guest.create('deal', {});
  expect(await guest.verdict('DELETE', `/data/deal/${own.id}/shares/${id}`)).toMatch(/^404/);
  await guest.ok('DELETE', `/data/deal/${own.id}`);
  await owner.ok('DELETE', path);
});

it('lets a manager share only by a writeScope, and refuses what cannot be shared', async () => {
  const deal = await owner.create('deal', { name: 'managed' });
  const line = await owner.create('line', { deal: deal.id });
  const [path, body] = [`/data/deal/${deal.id}/shares`, { recipientId: guest.id }];
  expect(await boss.verdict('POST', path, body)).toBe('403 PERMISSION_DENIED');
  await admin.create('sys_user_permission_set', {
    user_id: boss.id,
    permission_set: 'write_own_and_reports',
  });
  expect(await boss.verdict('POST', path, body)).toBe('201');
  expect(await admin.verdict('POST', path, body)).toBe('201');
  expect(await boss.verdict('POST', path, { recipientId: boss.id })).toMatch(/^400/);
  for (const [where, sent] of [
    [path, { recipientId: 'nobody' }],
    [path, { recipientId: owner.id }],
    [path, { ...body, recipientType: 'team' }],
    [path, { ...body, accessLevel: 'full' }],
    [path, { ...body, acessLevel: 'edit' }],
    [`/data/line/${line.id}/shares`, body],
    [`/data/sys_user/${owner.id}/shares`, body],
  ]) {
    expect(await owner.verdict('POST', where, sent), JSON.stringify(sent)).toMatch(/^400/);
  }
  await boss.update('deal', deal.id, { owner_id: boss.id });
  await boss.ok('DELETE', `/data/deal/${deal.id}`);
});

it('deletes by a writeScope only what its holder can read, also in a cascade', async () => {
  const deal = { type: 'lookup', reference: 'deal', deleteBehavior: 'cascade' };
  await admin.save('object', { name: 'memo', fields: { deal } });
  await admin.save('permission', { name: 'memos', isDefault: true, objects: { memo: ALL } });
  await admin.save('permission', { name: 'wide', objects: { memo: { writeScope: 'org' } } });
  await admin.create('sys_user_permission_set', { user_id: owner.id, permission_set: 'wide' });
  const { id } = await owner.create('deal', {});
  const memo = await admin.create('memo', { deal: id });
  expect(await owner.verdict('DELETE', `/data/deal/${id}`)).toBe('403 PERMISSION_DENIED');
  await admin.ok('POST', `/data/memo/${memo.id}/shares`, { recipientId: owner.id });
  await owner.ok('DELETE', `/data/deal/${id}`);
  await admin.ok('DELETE', '/meta/permission/wide?force=true');
  await admin.ok('DELETE', '/meta/permission/memos');
  await admin.ok('DELETE', '/meta/object/memo?force=true');
});

it('keeps a share with its record: through the trash and a rename, and not past its erasure', async () => {
  const deal = await owner.create('deal', { id: 'kept', name: 'first' });
  const rows = () => app.sql("select id from sys_record_share where record_id = 'kept'");
  await share(owner, deal, guest);
  await owner.ok('DELETE', '/data/deal/kept');
  expect(await seenBy(guest)).toEqual([]);
  await owner.ok('POST', '/trash/deal/kept/restore');
  expect(await seenBy(guest)).toEqual(['first']);

  await admin.save('object', { ...DEAL, name: 'sale', renamedFrom: 'deal' }, `package=${SALES.id}`);
  expect(await seenBy(guest, 'sale')).toEqual(['first']);
  await admin.revert(SALES.id, (await admin.commits(SALES.id))[0].id);

  await owner.ok('DELETE', '/data/deal/kept');
  await boss.create('deal', { id: 'kept', name: 'second' });
  expect(await seenBy(guest)).toEqual([]);
  expect(await guest.verdict('GET', '/data/deal/kept')).toBe('404 RECORD_NOT_FOUND');
  expect(await boss.get('/data/deal/kept/shares')).toEqual({ data: [] });
  await boss.ok('DELETE', '/data/deal/kept');
  expect(rows()).toHaveLength(1);
  await admin.ok('DELETE', '/trash/deal/kept');
  expect(rows()).toEqual([]);
});

it('hides shares with their uninstalled object, and destroys them with its storage', async () => {
  const id = 'com.test.memos';
  const permissions = [{ name: 'memos', isDefault: true, objects: { memo: { allowRead: true } } }];
  await admin.createPackage({ id, objects: [{ ...DEAL, name: 'memo' }], permissions });
  await admin.create('memo', { id: 'memo', name: 'note' });
  await admin.ok('POST', '/data/memo/memo/shares', { recipientId: guest.id });
  await admin.ok('DELETE', `/packages/${id}?force=true`);
  await admin.revert(id, (await admin.commits(id))[0].id);
  expect(await seenBy(guest, 'memo')).toEqual(['note']);

  await admin.ok('DELETE', `/packages/${id}?force=true`);
  const { items } = await admin.get('/meta/_retired');
  await admin.ok('POST', '/meta/_retired/purge', { ids: items.map((each) => each.id) });
  expect(app.sql("select id from sys_record_share where record_id = 'memo'")).toEqual([]);
});
