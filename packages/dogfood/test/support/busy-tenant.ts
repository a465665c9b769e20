import { expect } from 'vitest';
import { PASSWORD } from './app.js';
import { CLAIMS, fillApprovals } from './approvals.js';
import { eventually, flow, runsOf, trigger } from './flows.js';
import { hookOf } from './hooks.js';
import { importRows } from './legacy-rows.js';
import { notifying } from './mail.js';
import { leaveScheduledWork } from './scheduled-work.js';
import { enrol, fillSecondFactor } from './second-factor.js';
import { ALL, reportsTo } from './sharing.js';
import { leaveProvider } from './sso.js';
import { upload } from './uploads.js';
import { leaveWaitingRuns } from './waits.js';
import { endedDeliveries } from './webhooks.js';

const text = { type: 'text' };
const user = { type: 'user' };

const OFFICE = {
  id: 'com.test.office',
  objects: [
    {
      name: 'firm',
      fields: {
        name: text,
        number: { type: 'autonumber', autonumberFormat: 'F-{YYYY}-{00}' },
        logo: { type: 'file' },
        keeper: user,
        helpers: { ...user, multiple: true },
        partners: { type: 'lookup', reference: 'firm', multiple: true },
      },
    },
    { name: 'call', fields: { name: text } },
    {
      name: 'notice',
      tenancy: { enabled: false },
      sharingModel: 'public_read_write',
      fields: {
        name: text,
        about: { type: 'lookup', reference: 'firm' },
        among: { type: 'lookup', reference: 'firm', multiple: true },
        contact: user,
      },
    },
  ],
  views: [
    {
      name: 'firm.public',
      object: 'firm',
      viewKind: 'form',
      config: {
        sections: [{ fields: ['name'] }],
        sharing: { enabled: true, allowAnonymous: true, publicLink: '/forms/firm' },
      },
    },
  ],
  permissions: [
    { name: 'staff', isDefault: true, objects: { firm: ALL, call: ALL, notice: ALL } },
    { name: 'author', systemPermissions: ['manage_metadata'] },
  ],
  positions: [{ name: 'clerk' }],
};

/** The operator's part. `busy` is a server that answers every call with 503. */
export async function furnish(app, busy) {
  const api = app.operator;
  const waits = { errorHandling: { backoffMs: 3_000_000 } };
  const onCall = { objectName: 'call', triggerType: 'record-after-create' };
  await api.createPackage({
    ...OFFICE,
    flows: [flow('ring', onCall, [['http', { url: busy.url }]], waits)],
    // Its host is not allowed, so its deliveries end at once.
    webhooks: [
      { name: 'tell', object: 'call', triggers: ['create'], url: app.url, secret: 'ours' },
    ],
  });
  await notifying(api, ['inbox', 'email']);
  await api.createPackage(CLAIMS);
  await api.createPackage({
    id: 'com.test.past',
    objects: [{ name: 'relic', fields: { name: text, keeper: user } }],
    permissions: [{ name: 'veteran' }],
  });
  await api.createPackage({
    id: 'com.test.asleep',
    objects: [{ name: 'dream', fields: { name: text } }],
  });
}

/** Retires one object with a permission set, disables another, and lets hooks refuse what they can. Gives the uninstall's commit. */
export async function moveOn({ operator: api }) {
  await api.ok('PATCH', '/packages/com.test.asleep/disable');
  const { commitId } = await api.ok('DELETE', '/packages/com.test.past');
  for (const object of ['firm', 'notice']) {
    const source = 'if (ctx.previous.name !== "free") throw new Error("Never.");';
    await api.save('hook', hookOf(`guard_${object}`, object, 'beforeUpdate beforeDelete', source));
  }
  return commitId;
}

/**
 * An organization that has used everything, with `mark` in all that it wrote. **A feature that stores something for a
 * tenant adds its use here**: the test of erasure fails for a table that this leaves without a trace.
 */
export async function busyTenant(app, slug, mark) {
  const { operator } = app;
  const { id } = await operator.ok('POST', '/auth/organization/create', {
    name: `The ${mark}s`,
    slug,
    timeZone: 'Asia/Tokyo',
    keepCurrentActiveOrganization: true,
  });
  const person = (name, more = {}) =>
    app.member({
      organizationId: id,
      email: `${name}@${mark}.example`,
      name: `${name} ${mark}`,
      ...more,
    });
  const owner = await person('owner', { role: 'owner', sets: ['author'] });
  const member = await person('member', { sets: ['veteran'] });
  const [leaver, sleeper] = [await person('leaver'), await person('sleeper')];
  await owner.create('sys_user_position', { user_id: member.id, position: 'clerk' });
  await owner.ok('POST', '/auth/organization/remove-member', { memberIdOrEmail: leaver.email });
  await owner.ok('POST', '/auth/admin/deactivate-user', { user: sleeper.id });
  const invited = { email: `guest@${mark}.example`, password: PASSWORD, name: mark };
  const invitation = await owner.ok('POST', '/auth/organization/invite-member', invited);
  const { key } = await member.ok('POST', '/keys', { name: mark }, { 'idempotency-key': mark });

  const first = await member.create('firm', {
    name: mark,
    keeper: member.id,
    helpers: [member.id],
  });
  const firm = await member.create('firm', { name: `${mark} first`, partners: [first.id] });
  await member.update('firm', firm.id, { name: `${mark} second`, keeper: member.id });
  const binned = await member.create('firm', { name: `${mark} binned`, keeper: member.id });
  await member.ok('DELETE', `/data/firm/${binned.id}`);
  await owner.create('relic', { name: mark, keeper: member.id });
  await member.update('firm', first.id, { logo: await upload(app, member, `${mark}.txt`) });
  await upload(app, member, `${mark}-unused.txt`);
  await owner.create('dream', { name: mark });
  const notice = await member.create('notice', { name: slug, about: firm.id, among: [firm.id] });
  await member.update('notice', notice.id, { about: first.id, contact: member.id });
  await app.anonymous.ok(
    'POST',
    `/forms/firm/submit?org=${slug}`,
    { name: mark },
    { 'idempotency-key': mark },
  );
  await member.create('call', { name: mark });

  const own = { name: `${mark}_asset`, fields: { name: text, [`${mark}_size`]: text } };
  await owner.createPackage({
    id: `com.${mark}.own`,
    objects: [own, { name: `${mark}_dropped`, fields: { name: text } }],
    objectExtensions: [
      { name: `${mark}_more`, extend: 'call', fields: { [`${mark}_note`]: text } },
    ],
    data: [
      { object: own.name, externalId: 'name', records: [{ name: mark, organization_id: slug }] },
    ],
  });
  await owner.create(`${mark}_dropped`, { name: mark });
  await owner.ok('DELETE', `/meta/object/${mark}_dropped?force=true`);
  await owner.save('dashboard', { name: `${mark}_board` });
  await owner.save('report', { name: `${mark}_unfinished` }, 'mode=draft');
  await owner.send('PUT', `/meta/permission/${mark}_refused`, {});
  await importRows(app, [['report', slug, { name: 'inherited', label: mark }]]);

  await fillApprovals(member, owner, mark);
  await reportsTo(owner, member, owner);
  const unit = await owner.create('sys_business_unit', { name: mark });
  await owner.create('sys_business_unit', { name: mark, parent_business_unit_id: unit.id });
  await owner.create('sys_business_unit_member', { business_unit_id: unit.id, user_id: member.id });
  const team = await owner.create('sys_team', { name: mark });
  await owner.create('sys_team_member', { team_id: team.id, user_id: member.id });
  await member.ok('POST', `/data/firm/${firm.id}/shares`, { recipientId: owner.id, reason: mark });
  const owners = await owner.create('firm', { name: mark });
  await owner.ok('POST', `/data/firm/${owners.id}/shares`, { recipientId: member.id });

  await trigger(member, 'notify_inbox_email', {
    recipients: 'role:member',
    title: `From member ${mark}`,
  });
  await trigger(member, 'notify_inbox_email', {
    recipients: owner.id,
    title: `Ask ${member.email}`,
  });
  for (const { email } of [sleeper, member]) {
    await app.anonymous.ok('POST', '/auth/request-password-reset', { email });
  }
  const tokens = `select id from sys_account_token where user_id = '${member.id}'`;
  await eventually(() => expect(app.sql(tokens)).toHaveLength(1));

  await leaveWaitingRuns(operator, member, owner);
  await eventually(async () => expect(await runsOf(owner, 'ring')).toMatchObject([{ retries: 1 }]));
  await endedDeliveries(owner, 'tell', 1);
  leaveScheduledWork(app, id, mark);
  leaveProvider(app, member, mark);
  // Last, since the members must have a second factor from here on.
  await enrol(member);
  await fillSecondFactor(app, owner);
  const users = [owner, member, leaver, sleeper];
  return { id, mark, owner, member, users, key, invited, invitation, first, firm, binned, notice };
}

/** The texts that give a tenant away: its mark, its id, its users' ids, and the id of each of its rows. */
export function signsOf(app, { id, mark, users }) {
  const { columns } = app.schema();
  const has = (table, name) => columns.some((each) => each.table === table && each.name === name);
  // A change that wrote outside tenancy stays in the history of those records.
  const ids = columns
    .filter(
      ({ table, name }) => name === 'id' && table !== 'sys_change' && has(table, 'organization_id'),
    )
    .flatMap(({ table }) => app.sql(`select id from "${table}" where organization_id = '${id}'`));
  return [mark, id, ...[...users, ...ids].map((row) => String(row.id))];
}
