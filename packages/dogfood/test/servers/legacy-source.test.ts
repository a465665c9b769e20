import { importLegacy } from '@objectsmith/runtime';
import { expect, it } from 'vitest';
import { boot, scratchFolder } from '../support/app.js';
import { databaseOf, DIALECT } from '../support/scratch-database.js';
import { organization } from '../support/tenants.js';

it("imports from a server, with that server's own types for JSON and time, and leaves it alone", async () => {
  const source = databaseOf(scratchFolder());
  const time = DIALECT === 'postgres' ? 'timestamptz' : 'datetime(3)';
  source.sql(`
    create table sys_metadata (type text, name text, package_id text, organization_id text, state text, metadata json);
    insert into sys_metadata values
      ('object', 'task', 'com.test.old', null, 'active', '{"name": "task", "label": "Tache", "fields": {}}'),
      ('report', 'own', null, 'old_a', 'active', '{"name": "own"}');
    create table sys_organization (id text, slug text);
    insert into sys_organization values ('old_a', 'a');
    create table sys_metadata_commit (id text, package_id text, message text, items json, created_at ${time});
    insert into sys_metadata_commit values
      ('first', 'com.test.old', 'Long ago', '[{"type": "object", "name": "task"}]', '2025-01-01 10:00:00.250${DIALECT === 'postgres' ? '+00' : ''}')`);
  const before = source.stored();
  const app = await boot({ env: { OS_TENANCY_POSTURE: 'isolated' } });
  const organizationId = await organization(app, 'a');

  await importLegacy(app.runtime.protocol, source.url);
  expect((await app.operator.item('object', 'task')).label).toBe('Tache');
  expect((await app.operator.get('/meta/_legacy')).items).toMatchObject([
    { name: 'own', organizationId },
  ]);
  expect((await app.operator.commits('com.test.old')).at(-1)).toMatchObject({
    message: 'Long ago',
    itemCount: 1,
    createdAt: '2025-01-01T10:00:00.250Z',
  });
  expect(source.stored()).toEqual(before);
  await expect(importLegacy(app.runtime.protocol, databaseOf(scratchFolder()).url)).rejects.toThrow(
    /^Cannot read \w+:\/\/127[\d.:]+\/\w+: it has no table "sys_metadata"/,
  );
});
