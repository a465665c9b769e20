import { describe, expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { join, organization, twoTenants, WALLS } from '../support/tenants.js';

const NOTES = {
  id: 'com.test.notes',
  objects: [{ name: 'note', sharingModel: 'public_read', fields: { name: { type: 'text' } } }],
  permissions: [
    { name: 'writer', objects: { note: { allowRead: true, allowCreate: true, allowEdit: true } } },
  ],
};

describe.each(WALLS)('under the %s wall', async (posture) => {
  const app = await bootShared({ env: { OS_TENANCY_POSTURE: posture } });
  await app.operator.createPackage(NOTES);
  const { a, b } = await twoTenants(app, ['writer']);
  const stranger = await organization(app, 'c');
  const both = await app.member({ organizationId: a.id, role: 'admin' });
  await join(app, both, b.id, 'admin');
  const named = (id) => ({ 'x-organization-id': id });

  it('works in the organization that a request names, and leaves the session as it is', async () => {
    const { record } = await both.ok('POST', '/data/note', {}, named(a.id));
    const invitation = await both.ok(
      'POST',
      '/auth/organization/invite-member',
      { email: 'new@example.com' },
      named(a.id),
    );
    expect([record.organization_id, invitation.organizationId]).toEqual([a.id, a.id]);
    expect((await both.create('note', {})).organization_id).toBe(b.id);
  });

  it("refuses an organization that is not the caller's or the key's, and another user's token", async () => {
    const key = app.as((await both.ok('POST', '/keys', { name: 'In b' })).key);
    for (const [who, id] of [
      [both, stranger],
      [both, 'unknown'],
      [both, ''],
      [key, a.id],
    ]) {
      expect(await who.verdict('GET', '/data/note', undefined, named(id))).toBe(
        '403 PERMISSION_DENIED',
      );
    }
    const as = (id) => both.verdict('POST', '/data/note', {}, { 'x-user-id': id });
    expect([await as(a.admin.id), await as(both.id)]).toEqual(['401 UNAUTHENTICATED', '201']);
  });

  it('lists the members of one organization, and the records that a caller may edit', async () => {
    const members = (who, memberOf) => who.values('sys_user', 'id', { memberOf });
    expect(await members(both, b.id)).toContain(b.member.id);
    expect(await members(both, b.id)).not.toContain(a.member.id);
    expect(await members(a.admin, b.id)).toEqual([]);

    const own = await a.member.create('note', {});
    await a.admin.create('note', {});
    expect(await a.member.values('note', 'id', { may: 'edit' })).toEqual([own.id]);
    expect(await a.member.values('note', 'id', { may: 'delete' })).toEqual([]);
  });

  it('keeps the name of someone who has left on their records, and nowhere else', async () => {
    const leaver = await app.member({ organizationId: a.id, name: 'Lee', sets: ['writer'] });
    const { id } = await leaver.create('note', {});
    for (const round of [1, 2]) {
      if (round === 2) await join(app, leaver, a.id);
      await a.admin.ok('POST', '/auth/organization/remove-member', {
        memberIdOrEmail: leaver.email,
      });
      expect((await a.admin.read('note', id, 'expand=owner_id')).owner_id).toEqual({
        id: leaver.id,
        name: 'Lee',
      });
      expect(await a.admin.values('sys_user', 'id')).not.toContain(leaver.id);
    }
  });

  it('refuses a second grant of a set for the same time, also when both arrive at once', async () => {
    const { id } = await app.member({ organizationId: a.id });
    const grant = (window = {}) =>
      a.admin.verdict('POST', '/data/sys_user_permission_set', {
        user_id: id,
        permission_set: 'writer',
        ...window,
      });
    const until = { valid_until: '2100-01-01T00:00:00Z' };
    expect((await Promise.all([grant(until), grant(until)])).sort()).toEqual([
      '201',
      '409 RESOURCE_CONFLICT',
    ]);
    expect([await grant(), await grant({ valid_from: until.valid_until })]).toEqual([
      '409 RESOURCE_CONFLICT',
      '201',
    ]);
  });

  it('tells whoever has an invitation what it is for, and not who has an account', async () => {
    const { id, email } = await a.admin.ok('POST', '/auth/organization/invite-member', {
      email: b.member.email,
    });
    const preview = (invitationId) =>
      app.anonymous.send('POST', '/auth/organization/preview-invitation', { invitationId, email });
    expect((await preview(id)).body).toEqual({
      organizationName: 'a',
      role: 'member',
    });
    expect((await preview('guess')).status).toBe(403);
  });
});
