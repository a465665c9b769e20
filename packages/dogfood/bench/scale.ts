import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@objectsmith/client';
import type { JsonObject } from '@objectsmith/spec';
import { median, numbers, timed, withServer } from './server.js';

const STAMP = "'2025-01-01T00:00:00.000Z'";
const ID = 'com.bench.scale';

/** Changes a table of some size while one client keeps reading from it. */
function changeUnderReads(rows: number): Promise<void> {
  return withServer('single', async (server) => {
    const { api } = server.operator;
    const item = (fields: JsonObject): JsonObject => ({
      name: 'item',
      fields: { size: { type: 'text' }, code: { type: 'text' }, ...fields },
    });
    await api.createPackage({
      body: { manifest: { id: ID, version: '1.0.0', objects: [item({})] } },
    });
    await server.fill(`${numbers(rows)} insert into item (id, organization_id, created_at, updated_at, size, code)
      select printf('%036d', i), (select id from sys_organization), ${STAMP}, ${STAMP}, i || '', 'code ' || i from n`);

    const save = (fields: JsonObject): Promise<{ commitId?: string }> =>
      api.saveMetaItem({ type: 'object', name: 'item', body: item(fields) });
    let conversion = '';
    const changes: Record<string, () => Promise<unknown>> = {
      'text to number': async () =>
        (conversion = (await save({ size: { type: 'number' } })).commitId ?? ''),
      'its undo': () => api.revertCommit({ id: ID, commitId: conversion }),
      'make unique': () => save({ code: { type: 'text', unique: true } }),
    };
    for (const [label, change] of Object.entries(changes)) {
      const waits: number[] = [];
      const changing = timed(change);
      do waits.push(await timed(() => server.operator.records('item').get('1'.padStart(36, '0'))));
      while ((await Promise.race([changing, sleep(10)])) === undefined);
      const reads = `${waits.length} reads, median ${median(waits).toFixed(0)} ms, longest ${Math.max(...waits).toFixed(0)} ms`;
      console.log(
        `${rows} rows, ${label}: ${((await changing) / 1000).toFixed(1)} s; ${reads}; peak ${server.program.peakMegabytes.toFixed(0)} MB`,
      );
    }
  });
}

/** A tenant's page, and a plan's access section, among a thousand organizations. */
function manyTenants(): Promise<void> {
  return withServer('isolated', async (server) => {
    const { api, plan } = server.operator;
    const staff = { name: 'staff', objects: { item: { allowRead: true } } };
    const objects = [
      { name: 'item', sharingModel: 'public_read', fields: { code: { type: 'text' } } },
    ];
    await api.createPackage({
      body: { manifest: { id: ID, version: '1.0.0', objects, permissions: [staff] } },
    });
    await server.fill(`
      ${numbers(1000)} insert into sys_organization (id, name, slug, created_at) select 'o' || (i - 1), i, i, ${STAMP} from n;
      ${numbers(20_000)} insert into sys_user (id, name, email, email_verified, is_operator, created_at, updated_at) select 'u' || i, i, i, 0, 0, ${STAMP}, ${STAMP} from n;
      ${numbers(20_000)} insert into sys_member (id, organization_id, user_id, role, created_at) select i, 'o' || (i % 1000), 'u' || i, 'member', ${STAMP} from n;
      ${numbers(20_000)} insert into sys_user_permission_set (id, organization_id, user_id, name, created_at, updated_at) select i, 'o' || (i % 1000), 'u' || i, 'staff', ${STAMP}, ${STAMP} from n;
      ${numbers(1_000_000)} insert into item (id, organization_id, created_at, updated_at, code) select printf('%036d', i), 'o' || (i % 1000), ${STAMP}, ${STAMP}, i from n`);

    const account = { email: 'member@example.com', password: 'a-members-password' };
    const { user } = await api.createUser({ body: { ...account, organizationId: 'o500' } });
    await server.operator
      .records('sys_user_permission_set')
      .create({ user_id: user.id, permission_set: 'staff', organization_id: 'o500' });
    const member = createClient({ url: server.program.url });
    await member.signIn(account.email, account.password);
    const pages: number[] = [];
    for (let round = 0; round < 500; round++) {
      pages.push(await timed(() => member.records('item').list({ limit: 25 })));
    }
    console.log(
      `1000 organizations, 1000000 records, a page of 25 with its total: median ${median(pages).toFixed(1)} ms`,
    );

    let counts = '';
    const planning = await timed(async () => {
      const { access } = await plan.saveMetaItem({
        type: 'permission',
        name: 'staff',
        body: { ...staff, systemPermissions: ['studio.access'] },
      });
      counts = access
        .map(({ users, organizations }) => `${users} users in ${organizations} organizations`)
        .join();
    });
    console.log(`A plan that moves the access of ${counts}: ${planning.toFixed(0)} ms`);
  });
}

await changeUnderReads(100_000);
await changeUnderReads(1_000_000);
await manyTenants();
