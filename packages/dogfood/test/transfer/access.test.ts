import { once } from 'node:events';
import { request } from 'node:http';
import { describe, expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { exported, preview, recordsOf, refusal } from '../support/files.js';
import { join, twoTenants, WALLS } from '../support/tenants.js';

const PACKAGE = {
  id: 'com.test.files',
  objects: [
    {
      name: 'item',
      sharingModel: 'private',
      fields: {
        name: { type: 'text' },
        cost: { type: 'number', label: 'Our cost' },
        double: { type: 'formula', expression: 'cost * 2' },
        next: { type: 'lookup', reference: 'item' },
      },
    },
    { name: 'memo', sharingModel: 'public_read', fields: { name: { type: 'text' } } },
  ],
  permissions: [
    {
      name: 'staff',
      objects: {
        item: { allowRead: true, allowCreate: true, allowEdit: true, allowExport: true },
        memo: { allowRead: true },
      },
      fields: { 'item.cost': { readable: false } },
    },
  ],
};

describe.each(WALLS)('under %s', async (posture) => {
  const app = await bootShared({ env: { OS_TENANCY_POSTURE: posture } });
  await app.operator.createPackage(PACKAGE);
  const { a, b } = await twoTenants(app, ['staff']);
  const theirs = await a.admin.create('item', { name: 'theirs' });
  const unshared = await b.admin.create('item', { name: 'unshared' });
  const ours = await b.member.create('item', { name: 'ours' });
  await b.admin.update('item', ours.id, { cost: 4321.5 });
  const items = recordsOf(app, b.member, 'item');

  it('answers a lookup to a record out of reach as one to a record that does not exist', async () => {
    const texts = ['nothing', theirs.id, 'theirs', 'THEIRS', unshared.id, 'unshared'];
    expect(await preview(items, ['next', ...texts].join('\n'))).toEqual(
      texts.map(() => '"next" must be the id or the name of an existing record of "item".'),
    );
  });

  it('never matches a record out of reach, or writes into another organization', async () => {
    for (const [key, ...texts] of [
      ['id', theirs.id, unshared.id, 'nothing'],
      ['name', 'theirs', 'unshared', 'nothing'],
    ]) {
      const file = [key, ...texts].join('\n');
      expect(await items.import(file, { matchFields: [key], dryRun: true })).toMatchObject({
        created: 3,
        updated: 0,
      });
    }
    expect((await items.import(`name,organization_id\nx,${a.id}`)).results).toMatchObject([
      { ok: false, code: 'PERMISSION_DENIED' },
    ]);
  });

  it('exports only the records and fields that the caller can read', async () => {
    for (const format of ['csv', 'json']) {
      const file = await exported(items, { format });
      expect(file).toContain('ours');
      expect(file).not.toMatch(/theirs|unshared|cost|double|4321\.5/);
      expect(await items.import(file)).toMatchObject({ total: 1, updated: 1 });
    }
    expect((await b.admin.read('item', ours.id)).cost).toBe(4321.5);
    const where = { $or: [{ organization_id: a.id }, { name: 'theirs' }] };
    expect(JSON.parse(await exported(items, { format: 'json', where }))).toEqual([]);
  });

  it('refuses a hidden field wherever it is named, and a caller without the permission', async () => {
    const memos = recordsOf(app, b.member, 'memo');
    for (const attempt of [
      () => items.export({ where: { $or: [{ $not: { cost: 1 } }] } }),
      () => items.export({ orderBy: [{ field: 'cost' }] }),
      () => items.export({ fields: ['double'] }),
      () => items.import('name,our cost\na,1', { skipUnknownColumns: true }),
      () => items.import('name,x\na,1', { mapping: { x: 'cost' } }),
      () => items.import('name\na', { matchFields: ['cost'] }),
      () => items.import('name\na', { treatAsHistorical: true }),
      () => memos.export(),
      () => memos.import('name\na'),
    ]) {
      expect((await refusal(attempt())).code).toBe('PERMISSION_DENIED');
    }
    expect((await refusal(items.import([{ cots: 1 }]))).message).not.toContain('cost');
  });

  it("copies one organization's export to another, with new ids and its links", async () => {
    await a.admin.update('item', theirs.id, {
      next: (await a.admin.create('item', { name: 'later' })).id,
    });
    const file = await exported(recordsOf(app, a.admin, 'item'));
    expect(await recordsOf(app, b.admin, 'item').import(file)).toMatchObject({ created: 2 });
    const [copy] = await b.admin.query('item', { where: { name: 'theirs' }, expand: ['next'] });
    expect(copy).toMatchObject({
      owner_id: b.admin.id,
      next: { name: 'later', organization_id: b.id },
    });
    expect(copy.id).not.toBe(theirs.id);
  });

  it('runs four imports at once, and no more than two for one organization', async () => {
    const uploads = [];
    /** Begins uploads that do not end, and gives the first answer. */
    function begin({ token }, count) {
      const answers = Array.from({ length: count }, async () => {
        const upload = request(`${app.url}/api/v1/data/item/import?dryRun=true`, {
          method: 'POST',
          agent: false,
          headers: { authorization: `Bearer ${token}`, 'content-type': 'text/csv' },
        });
        upload.write('name\n');
        const answer = once(upload, 'response').then(([response]) => response.resume().statusCode);
        uploads.push({ upload, answer });
        return answer;
      });
      return Promise.race(answers);
    }
    expect([await begin(a.admin, 3), await begin(b.admin, 3)]).toEqual([429, 429]);
    expect(await refusal(recordsOf(app, app.operator, 'item').import('name\n'))).toMatchObject({
      code: 'RATE_LIMITED',
      message: expect.stringContaining('at most 4 imports'),
    });
    for (const { upload } of uploads) upload.end();
    const statuses = await Promise.all(uploads.map(({ answer }) => answer));
    expect(statuses.sort()).toEqual([200, 200, 200, 200, 429, 429]);
    expect(await preview(items, 'name\nnext')).toEqual([{ name: 'next' }]);
  });

  it('exports from no organization where the caller may only read', async () => {
    await a.admin.create('memo', { name: 'of a' });
    await b.admin.create('memo', { name: 'of b' });
    await join(app, b.admin, a.id);
    await b.admin.ok('POST', '/auth/organization/set-active', { organizationId: b.id });
    const grant = { user_id: b.admin.id, permission_set: 'staff' };
    await a.admin.create('sys_user_permission_set', grant);
    expect((await b.admin.query('memo')).length).toBe(posture === 'group' ? 2 : 1);
    const file = await exported(recordsOf(app, b.admin, 'memo'), { format: 'json' });
    expect(JSON.parse(file)).toMatchObject([{ name: 'of b' }]);
  });
});
