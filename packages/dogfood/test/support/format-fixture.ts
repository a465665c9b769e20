import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { fillActions } from './actions.js';
import { boot, scratchFolder } from './app.js';
import { CLAIMS, fillApprovals } from './approvals.js';
import { EVERY_FIELD, SAMPLES } from './every-field.js';
import { eventually, flow, otherSystem, runsOf, trigger } from './flows.js';
import { importRows } from './legacy-rows.js';
import { fillNotices } from './mail.js';
import { meanwhile, ONLINE } from './online.js';
import { addFileRows } from './uploads.js';
import { fillScheduledWork } from './scheduled-work.js';
import { addSecondFactorRows } from './second-factor.js';
import { fillSharing } from './sharing.js';
import { fillRemoval } from './traces.js';
import { leaveProvider } from './sso.js';
import { leaveWaitingRuns } from './waits.js';
import { fillWebhooks } from './webhooks.js';

export const FIXTURE_ENV = { OS_SECRET: 'the secret of the fixtures' };
export const HOOK_SECRET = 'signs-the-fixture';
export const PEOPLE = 'com.test.people';
export const VALUES = Object.fromEntries(
  Object.entries(SAMPLES).map(([type, [, value]]) => [type, value]),
);

export const fixtureOf = (format) => new URL(`../sqlite/formats/${format}.db.gz`, import.meta.url);

const person = (fields) => ({ name: 'person', sharingModel: 'public_read', fields });
const text = { type: 'text' };

/** Makes the fixture of the current format: an app with rows in every system table. A new table adds its part here. */
export async function writeFixture(format) {
  const busy = await otherSystem((_, response) => response.writeHead(503).end());
  const app = await boot({ env: { ...FIXTURE_ENV, OS_HTTP_ALLOW: busy.host } });
  const api = app.operator;
  const data = [{ object: 'sample', externalId: 'code', records: [{ code: 'seeded' }] }];
  await api.ok('POST', '/marketplace/install-local', { manifest: { ...EVERY_FIELD, data } });
  await api.create('sample', { id: 'full', ...VALUES });
  await addFileRows(app);
  await api.create('part', { sample: 'full', price: 2.5 });
  const shelf = {
    name: 'shelf',
    fields: { parts: { type: 'lookup', reference: 'part', multiple: true } },
  };
  await api.save('object', shelf);
  await api.create('part', { id: 'shelved', sample: 'full' });
  await api.create('shelf', { id: 'top', parts: ['shelved'] });

  await api.createPackage({
    id: PEOPLE,
    objects: [person({ email: { ...text, unique: true }, phone: text, age: text, fax: text })],
    permissions: [{ name: 'reader', objects: { person: { allowRead: true } } }],
    positions: [{ name: 'clerk', permissionSets: ['reader'] }],
  });
  await api.create('person', {
    id: 'ann',
    email: 'ann@example.com',
    phone: '1',
    age: '040',
    fax: '2',
  });
  const changed = {
    email: { ...text, unique: true },
    mobile: { ...text, renamedFrom: 'phone' },
    age: { type: 'number' },
  };
  await api.save('object', person(changed), 'force=true');
  await api.create('person', { id: 'gone', age: 3 });
  await api.ok('DELETE', '/data/person/gone');
  await api.save('report', { name: 'unfinished' }, `package=${PEOPLE}&mode=draft`);

  await api.ok('POST', '/auth/organization/update', { data: { timeZone: 'Europe/Paris' } });
  const member = await app.member({ sets: ['reader'] });
  await api.create('sys_user_position', { user_id: member.id, position: 'clerk' });
  await fillSharing(api, member);
  await api.createPackage(CLAIMS);
  await fillApprovals(api, member, 'From the fixture');
  await member.ok('POST', '/keys', { name: 'Reports' }, { 'idempotency-key': 'first' });
  const leaver = await app.member();
  await api.ok('POST', '/auth/organization/remove-member', { memberIdOrEmail: leaver.email });
  // So that it is not swept, whenever the fixture is opened.
  app.sql("update sys_receipt set created_at = '9999'");
  await api.ok('POST', '/auth/organization/invite-member', {
    email: 'new@example.com',
    role: 'member',
  });

  await api.save(
    'flow',
    flow('signed', { triggerType: 'api', hookId: 'in', secret: HOOK_SECRET }, []),
  );
  await api.save('flow', flow('yearly', { schedule: '0 0 1 1 *' }, []));
  await api.save('flow', flow('by_hand', {}, []));
  await trigger(api, 'by_hand');
  await eventually(() => expect(app.sql('select id from sys_flow_schedule')).toHaveLength(1));

  await api.save('permission', { name: 'author', systemPermissions: ['manage_metadata'] });
  await api.create('sys_user_permission_set', { user_id: member.id, permission_set: 'author' });
  await app.restart({ env: { ...FIXTURE_ENV, OS_TENANCY_POSTURE: 'isolated' } });
  await member.save('dashboard', { name: 'of_a_tenant' });
  await fillRemoval(app);
  await app.restart();

  await fillNotices(app, FIXTURE_ENV, member.email);
  await fillWebhooks(app);
  await fillActions(app);
  leaveProvider(app, member, 'fixture');
  await fillScheduledWork(app);
  await leaveWaitingRuns(api, api);
  // So that the screen still waits, and the failed run is not swept, whenever the fixture is opened.
  app.sql("update sys_flow_wait set due_at = '9999'");
  app.sql("update sys_flow_run set finished_at = '9999' where status = 'failed'");
  await addSecondFactorRows(app);
  await importRows(app, [['report', 'default', { name: 'own' }]]);

  await api.save(
    'flow',
    flow(
      'slow',
      { objectName: 'part', triggerType: 'record-after-create' },
      [['http', { url: busy.url }]],
      { errorHandling: { backoffMs: 60_000 } },
    ),
  );
  await api.create('part', { sample: 'full' });
  await eventually(async () => expect(await runsOf(api, 'slow')).toMatchObject([{ retries: 1 }]));
  // So that it still waits whenever the fixture is opened.
  app.sql("update sys_job set due_at = '9999'");

  // The copy is taken while a change is running.
  await app.restart({ env: { ...FIXTURE_ENV, ...ONLINE } });
  const file = join(scratchFolder(), 'copy.db');
  async function copy() {
    await api.create('shelf', {});
    // So that the history still holds them, and the change counts as running.
    app.sql(`update sys_change set at = '9' || substr(at, 2);
      update sys_running_change set alive_at = '9999-01-01'; vacuum into '${file}'`);
  }
  const fields = { ...shelf.fields, size: { type: 'number', backfill: 'size(parts)' } };
  await meanwhile(app, 'landing', copy, 'PUT', '/meta/object/shelf', { ...shelf, fields });
  writeFileSync(fixtureOf(format), gzipSync(readFileSync(file)), { flag: 'wx' });
}
