import { expect, onTestFinished } from 'vitest';
import { boot } from './app.js';
import { act, CLAIMS, expectOutcome, submit } from './approvals.js';
import { flow, otherSystem } from './flows.js';
import { leaveItems } from './left-items.js';
import { leaveRemovedTenant } from './removed-tenant.js';
import { startIssuers } from './sso.js';
import { onRun, start } from './waits.js';
import { endedDeliveries } from './webhooks.js';

const ID = 'com.test.under-way';
const MANIFEST = {
  id: ID,
  version: '1.0.0',
  objects: [{ name: 'slip', fields: { name: { type: 'text' } } }],
  flows: [flow('slip_form', {}, [['screen', { fields: [{ name: 'note' }] }]])],
  actions: [{ name: 'ping', body: { language: 'js', source: 'return "pong"' } }],
  apis: [
    {
      name: 'slips',
      method: 'GET',
      path: '/api/v1/apps/slips',
      type: 'object_operation',
      objectParams: { object: 'slip', operation: 'find' },
    },
  ],
  jobs: [{ name: 'yearly', handler: 'absent', schedule: '0 0 1 1 *' }],
  emailTemplates: [{ name: 'slipped', subject: 'Slipped', bodyText: 'A slip.' }],
};

/**
 * Boots an app, and leaves it with an open approval, a screen, a notice, a mail, a delivery, an item of each type that runs
 * and a removed tenant. `goOn` boots another on a folder whose database came from this one, and checks that it goes on with them.
 */
export async function leaveWorkUnderWay(options = {}) {
  const [system, issuers] = [await otherSystem(), await startIssuers()];
  onTestFinished(issuers.stop);
  const env = {
    OS_TENANCY_POSTURE: 'isolated',
    OS_METADATA_WRITABLE: 'api',
    OS_HTTP_ALLOW: system.host,
    OS_SSO_ISSUERS: `${issuers.url}/one`,
    ...options.env,
  };
  const app = await boot({ ...options, env });
  const api = app.operator;
  // Its host is not allowed, so nothing is called.
  const webhooks = [{ name: 'slips', object: 'slip', triggers: ['create'], url: app.url }];
  await api.ok('POST', '/marketplace/install-local', { manifest: { ...MANIFEST, webhooks } });
  await api.createPackage(CLAIMS);
  const approver = await app.member();
  const request = await submit(api, 'review', [approver]);
  const { runId } = await start(api, 'slip_form');
  await api.create('slip', {});
  await endedDeliveries(api, 'slips', 1);
  const checks = [await leaveRemovedTenant(app, issuers), await leaveItems(app, system)];

  async function goOn(folder) {
    const other = await boot({ folder, env });
    for (const check of checks) await check(other);
    const [admin, member] = [other.as(api.token), other.as(approver.token)];
    const path = `/data/claim/${request.record_id}`;
    expect(await admin.verdict('PATCH', path, { name: 'x' })).toBe('409 RECORD_LOCKED');
    expect((await member.get('/notifications')).unreadCount).toBe(1);
    expect((await admin.get('/mail')).total).toBe(1);
    await act(member, 'approve', request);
    await expectOutcome(admin, request, 'yes', 'approved');

    const served = async () => [
      await admin.verdict('POST', '/actions/global/ping', {}),
      await admin.verdict('GET', '/apps/slips'),
      await admin.verdict('GET', '/jobs/yearly/runs'),
      await admin.verdict('GET', '/webhooks/slips/deliveries'),
      await admin.verdict('GET', '/meta/email_template/slipped'),
    ];
    expect(await served()).toEqual(Array(5).fill('200'));
    const resumed = await onRun(admin, 'slip_form', runId, 'resume', { inputs: { note: 'x' } });
    expect(resumed.body.data).toEqual({ success: true, output: {}, runId });
    await admin.ok('DELETE', `/marketplace/install-local/${ID}?force=true`);
    expect(await served()).toEqual(Array(5).fill(expect.stringMatching(/^404/)));
    await admin.revert(ID, (await admin.commits(ID))[0].id);
    expect(await served()).toEqual(Array(5).fill('200'));
    await admin.create('slip', {});
    await endedDeliveries(admin, 'slips', 2);
    return other;
  }
  return { app, goOn };
}
