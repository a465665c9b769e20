import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { join, twoTenants, WALLS } from '../support/tenants.js';

const text = { type: 'text' };
const CRUD = { allowRead: true, allowCreate: true, allowEdit: true, allowDelete: true };
const PACKAGE = {
  id: 'com.test.walled',
  objects: [
    {
      name: 'country',
      tenancy: { enabled: false },
      sharingModel: 'public_read_write',
      fields: {
        items: {
          type: 'summary',
          summaryOperations: { object: 'item', function: 'sum', field: 'size' },
        },
      },
    },
    {
      name: 'item',
      sharingModel: 'public_read_write',
      fields: {
        no: { type: 'autonumber' },
        code: { ...text, unique: true },
        size: { type: 'number' },
        cost: { type: 'number' },
        next: { type: 'lookup', reference: 'item' },
        country: { type: 'lookup', reference: 'country' },
        who: { type: 'user' },
      },
    },
  ],
  permissions: [
    {
      name: 'staff',
      objects: { item: CRUD, country: CRUD },
      fields: { 'item.cost': { readable: false } },
    },
  ],
};

describe.each(WALLS)('under %s', async (posture) => {
  const app = await bootShared({ env: { OS_TENANCY_POSTURE: posture } });
  await app.operator.createPackage(PACKAGE);
  const { a, b } = await twoTenants(app, ['staff']);
  const country = await app.operator.create('country', {});
  const theirs = await a.member.create('item', { code: 'secret', size: 100, country: country.id });
  const ours = await b.member.create('item', { code: 'ours', size: 1, country: country.id });

  it('keeps unique rules and autonumbers within each organization', async () => {
    const create = (who) => who.verdict('POST', '/data/item', { code: 'X1' });
    expect([await create(a.member), await create(b.member), await create(b.member)]).toEqual([
      '201',
      '201',
      '409 UNIQUE_VIOLATION',
    ]);
    expect([theirs.no, ours.no, theirs.organization_id, ours.organization_id]).toEqual([
      '0001',
      '0001',
      a.id,
      b.id,
    ]);
  });

  it.each([
    (id) => ['GET', `/data/item/${id}`],
    (id) => ['PATCH', `/data/item/${id}`, { size: 0 }],
    (id) => ['DELETE', `/data/item/${id}`],
    (id) => ['POST', '/data/item', { next: id }],
    (id) => ['POST', '/data/item', { id }],
    (id) => ['PATCH', `/data/item/${ours.id}`, { next: id }],
    (id) => ['POST', '/data/item/createMany', [{ next: id }]],
    (id) => ['POST', '/data/item/batch', { operation: 'upsert', records: [{ id, data: {} }] }],
    (id) => [
      'POST',
      '/batch',
      { operations: [{ object: 'item', action: 'create', data: { next: id } }] },
    ],
    (id) => ['POST', '/security/explain', { object: 'item', operation: 'read', recordId: id }],
  ])("answers for another tenant's id as for one that does not exist (%#)", async (request) => {
    for (const who of [b.member, b.admin]) {
      const [foreign, missing] = [
        await who.send(...request(theirs.id)),
        await who.send(...request('nothing')),
      ];
      expect(JSON.stringify(foreign.body).replaceAll(theirs.id, 'nothing')).toBe(
        JSON.stringify(missing.body),
      );
      expect(
        foreign.status >= 400 || foreign.body.success === false || foreign.body.allowed === false,
      ).toBe(true);
    }
  });

  it('shows nothing of another organization that a filter names', async () => {
    const where = { code: { $ne: 'X1' }, $or: [{ organization_id: a.id }, { size: { $gt: 0 } }] };
    expect(
      await b.admin.query('item', {
        where,
        groupBy: ['organization_id'],
        aggregations: [{ function: 'sum', field: 'size', alias: 'sum' }],
      }),
    ).toEqual([{ organization_id: b.id, sum: 1 }]);
    expect(await b.admin.get(`/data/item?organization_id=${a.id}`)).toMatchObject({ total: 0 });
    expect((await b.member.read('country', country.id)).items).toBe(1);
    expect(await b.admin.verdict('GET', `/data/sys_user/${a.member.id}`)).toBe(
      '404 RECORD_NOT_FOUND',
    );
  });

  it('writes nothing into another organization, nor names its users', async () => {
    expect(await b.admin.verdict('POST', '/data/item', { organization_id: a.id })).toBe(
      '403 PERMISSION_DENIED',
    );
    expect(await b.admin.verdict('PATCH', `/data/item/${ours.id}`, { organization_id: a.id })).toBe(
      '403 PERMISSION_DENIED',
    );
    for (const field of ['who', 'owner_id']) {
      expect(await b.admin.verdict('POST', '/data/item', { [field]: a.member.id })).toBe(
        '400 VALIDATION_FAILED',
      );
    }
  });

  it('lets no tenant change others through a record that is outside tenancy', async () => {
    expect(await b.admin.verdict('DELETE', `/data/country/${country.id}`)).toBe(
      '403 PERMISSION_DENIED',
    );
    expect(await b.member.verdict('DELETE', `/data/country/${country.id}`)).toBe(
      '409 DELETE_RESTRICTED',
    );
  });

  it('reads nothing and writes nothing without an organization in scope', async () => {
    const drifter = await app.member({ organizationId: a.id, role: 'admin' });
    await drifter.ok('POST', '/auth/organization/set-active', { organizationId: null });
    expect(await drifter.verdict('POST', '/data/item', {})).toBe('403 PERMISSION_DENIED');
    expect((await drifter.query('item')).length > 0).toBe(posture === 'group');
  });

  it("judges each record by its own organization's part", async () => {
    const both = await app.member({ organizationId: a.id, role: 'admin' });
    await join(app, both, b.id);
    await b.admin.create('sys_user_permission_set', { user_id: both.id, permission_set: 'staff' });
    await both.ok('POST', '/auth/organization/set-active', { organizationId: a.id });
    const seen = await both.query('item', { where: { code: { $in: ['secret', 'ours'] } } });
    expect(seen.map((record) => [record.code, 'cost' in record])).toEqual(
      posture === 'group'
        ? [
            ['secret', true],
            ['ours', false],
          ]
        : [['secret', true]],
    );
    expect(await both.verdict('GET', '/data/item?sort=cost')).toBe(
      posture === 'group' ? '403 PERMISSION_DENIED' : '200',
    );
    expect(await both.verdict('GET', `/data/item?sort=cost&organization_id=${a.id}`)).toBe('200');
    expect(await both.verdict('GET', `/data/item/${theirs.id}?select=cost`)).toBe('200');
    expect(await both.verdict('POST', '/data/item', { next: ours.id })).toBe(
      '400 VALIDATION_FAILED',
    );
    expect(await both.verdict('POST', '/data/item', { organization_id: b.id, next: ours.id })).toBe(
      posture === 'group' ? '201' : '403 PERMISSION_DENIED',
    );
  });

  it("gives B the same answers whatever A's records are", async () => {
    const codes = fc.constantFrom('ours', 'X1', 'X2', 'other', null);
    const condition = fc.oneof(
      fc.record({ code: fc.oneof(codes, fc.record({ $ne: codes })) }),
      fc.record({ size: fc.record({ $gte: fc.integer({ min: 0, max: 3 }) }) }),
      fc.record({ organization_id: fc.constantFrom(a.id, b.id) }),
    );
    const where = fc.oneof(
      condition,
      fc.record({ $or: fc.array(condition, { maxLength: 3 }) }),
      fc.record({ $not: condition }),
    );
    const request = fc.oneof(
      fc
        .record({
          where,
          limit: fc.nat(3),
          offset: fc.nat(1),
          search: fc.constantFrom('', 'x'),
          expand: fc.constant(['country', 'owner_id']),
          orderBy: fc.constantFrom([], [{ field: 'size', order: 'desc' }]),
        })
        .map((query) => ['item', query]),
      fc
        .record({
          where,
          groupBy: fc.subarray(['code', 'organization_id']),
          aggregations: fc.constant([
            { function: 'count', alias: 'n' },
            { function: 'max', field: 'size', alias: 'top' },
          ]),
        })
        .map((query) => ['item', query]),
      fc.nat(5).map((least) => ['country', { where: { items: { $gt: least } } }]),
    );
    const records = fc.uniqueArray(
      fc.record({ code: codes, size: fc.nat(5), country: fc.constant(country.id) }),
      { selector: ({ code }) => code },
    );

    await fc.assert(
      fc.asyncProperty(
        records,
        fc.array(request, { minLength: 4, maxLength: 4 }),
        async (replacement, requests) => {
          const answers = () =>
            Promise.all(
              requests.flatMap(([object, query]) =>
                [b.member, b.admin].map((who) => who.ok('POST', `/data/${object}/query`, query)),
              ),
            );
          const before = await answers();
          await a.admin.ok('POST', '/data/item/deleteMany', {
            ids: await a.admin.values('item', 'id'),
          });
          await a.admin.createMany('item', replacement);
          expect(await answers()).toEqual(before);
        },
      ),
      { seed: 4, numRuns: 30 },
    );
  });
});
