import { ROUTES } from '@objectsmith/spec';
import { expect, it } from 'vitest';
import { boot } from '../support/app.js';

const WRITES = Object.entries(ROUTES).filter(([, route]) => route.writesMetadata);

it.each(['single', 'group', 'isolated'])(
  'under %s, refuses an organization on every write verb and type, and stores nothing',
  async (posture) => {
    const app = await boot({
      env: { OS_TENANCY_POSTURE: posture, OS_METADATA_WRITABLE: 'job' },
      config: { metadataTypes: [{ type: 'recipe', allowRuntimeCreate: true, allowOverlay: true }] },
    });
    const api = app.operator;
    await api.createPackage({ id: 'com.test.scoped', recipes: [{ name: 'thing' }] });
    const { tenantId } = await api.get('/auth/me/permissions');
    const { types } = await api.get('/meta');
    expect(types).toContain('recipe');
    const before = app.stored();

    for (const [id, { method, path }] of WRITES) {
      for (const type of path.includes(':type') ? types : ['']) {
        const target = path
          .replace(':type', type)
          .replace(':name', 'thing')
          .replace(':id', 'com.test.scoped')
          .replace(':commitId', 'any');
        const attempts = [
          [`${target}?organizationId=${tenantId}`, { organizationId: '' }],
          [`${target}?organizationId=x&mode=draft&dryRun=true`, {}],
        ];
        // The body of a save is the item, whose keys are its own.
        if (id !== 'saveMetaItem' && id !== 'createFlow') {
          attempts.push([`${target}?organizationId=`, { organizationId: tenantId }]);
        }
        for (const [url, body] of attempts) {
          const { status, code, body: answer } = await api.send(method, url, body);
          if (method === 'DELETE' && !path.includes(':name') && !path.startsWith('/meta')) {
            expect([url, status, code]).toEqual([url, 400, 'INVALID_REQUEST']);
          } else {
            expect([url, status, code, answer.error.message.split('. ')[0]]).toEqual([
              url,
              403,
              'NOT_OVERRIDABLE',
              expect.stringContaining(`"${posture}"`),
            ]);
          }
        }
      }
    }
    expect(app.stored()).toEqual(before);
  },
);

it("takes an empty organization as none, and never stores the caller's own", async () => {
  const app = await boot({ env: { OS_TENANCY_POSTURE: 'isolated' } });
  await app.operator.save(
    'report',
    { name: 'sales', organizationId: 'a key of the item' },
    'organizationId=',
  );
  for (const table of [
    'sys_metadata',
    'sys_metadata_history',
    'sys_metadata_audit',
    'sys_metadata_commit',
  ]) {
    expect(app.sql(`select distinct organization_id from ${table}`)).toEqual([
      { organization_id: null },
    ]);
  }
});

it('refuses either key on an uninstall, whatever its value', async () => {
  const api = (await boot()).operator;
  await api.createPackage({ id: 'com.test.scoped' });
  for (const query of ['organizationId=', 'allTenants=false', 'allTenants=true']) {
    expect(await api.verdict('DELETE', `/packages/com.test.scoped?${query}`)).toBe(
      '400 INVALID_REQUEST',
    );
  }
  expect(await api.verdict('DELETE', '/packages/com.test.scoped', { allTenants: null })).toBe(
    '400 INVALID_REQUEST',
  );
});

it('checks the capability before the organization', async () => {
  const member = await (await boot()).member();
  expect(await member.verdict('PUT', '/meta/report/sales?organizationId=x', {})).toBe(
    '403 PERMISSION_DENIED',
  );
});
