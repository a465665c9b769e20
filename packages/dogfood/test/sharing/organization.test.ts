import { LIMITS } from '@objectsmith/spec';
import { describe, expect, it, onTestFinished } from 'vitest';
import { bootShared, start } from '../support/app.js';
import { reportsTo, rule, SALES, seenBy, share } from '../support/sharing.js';
import { join, twoTenants } from '../support/tenants.js';

const env = { OS_TENANCY_POSTURE: 'group' };
const app = await bootShared({ env });
await app.operator.createPackage(SALES);
const { a, b } = await twoTenants(app, ['read_own_and_reports']);
const inA = (sets = ['read_own_and_reports']) => app.member({ organizationId: a.id, sets });
const [top, middle, low] = [a.member, await inA(), await inA()];
const deal = await low.create('deal', { name: 'low' });

const LINES = '/data/sys_reporting_line';
const line = (user, manager) => ({ user_id: user.id, manager_id: manager.id });
const fault = async (api, ...request) => {
  const { status, details } = await api.send(...request);
  return `${status} ${details?.fields?.map(({ code }) => code).join() ?? ''}`.trim();
};
async function clear(object) {
  const ids = await a.admin.values(object, 'id');
  await a.admin.ok('POST', `/data/${object}/deleteMany`, { ids });
}

describe('reporting lines', () => {
  it('hold at the next request on another node, and refuse a loop', async () => {
    const other = await start({ folder: app.folder, env });
    onTestFinished(other.stop);
    const elsewhere = other.as(top.token);
    await top.create('deal', { name: 'top' });
    expect(await seenBy(elsewhere)).toEqual(['top']);
    await reportsTo(a.admin, low, middle);
    const upper = await reportsTo(a.admin, middle, top);
    expect(await seenBy(elsewhere)).toEqual(['low', 'top']);

    expect([
      await fault(a.admin, 'POST', LINES, line(top, low)),
      await fault(a.admin, 'POST', LINES, line(top, top)),
      await fault(a.admin, 'PATCH', `${LINES}/${upper.id}`, { manager_id: low.id }),
      await fault(a.admin, 'POST', LINES, line(low, top)),
      await fault(a.admin, 'POST', LINES, line(top, b.member)),
      await fault(middle, 'POST', LINES, line(top, a.admin)),
      await fault(b.admin, 'DELETE', `${LINES}/${upper.id}`),
    ]).toEqual([
      ...Array(3).fill('400 circular_reference'),
      '409 unique',
      '400 reference_not_found',
      '403',
      '404',
    ]);
    expect(await seenBy(middle)).toEqual(['low']);

    await a.admin.ok('DELETE', `${LINES}/${upper.id}`);
    expect(await seenBy(elsewhere)).toEqual(['top']);
    const { id } = await share(low, deal, top);
    expect(await seenBy(elsewhere)).toEqual(['low', 'top']);
    await low.ok('DELETE', `/data/deal/${deal.id}/shares/${id}`);
    expect(await seenBy(elsewhere)).toEqual(['top']);

    const ring = [line(top, middle), line(middle, low), line(low, top)];
    for (let round = 0; round < 3; round++) {
      await clear('sys_reporting_line');
      const writers = [a.admin, other.as(a.admin.token), a.admin];
      const verdicts = await Promise.all(
        ring.map((each, at) => fault(writers[at], 'POST', LINES, each)),
      );
      expect(verdicts.sort()).toEqual(['201', '201', '400 circular_reference']);
    }
    await clear('sys_reporting_line');
    expect(await fault(a.admin, 'POST', `${LINES}/createMany`, ring)).toMatch(/^400/);
    expect(app.sql('select * from sys_manager_pair')).toEqual([]);
  });

  it('close the gap that a leaver makes, who comes back to nothing', async () => {
    const leaver = await inA();
    await a.admin.createMany('sys_reporting_line', [line(low, leaver), line(leaver, top)]);
    const team = await a.admin.create('sys_team', { name: 'Crew' });
    await a.admin.create('sys_team_member', { team_id: team.id, user_id: leaver.id });
    await share(low, deal, leaver);
    await a.admin.ok('POST', '/auth/organization/remove-member', { memberIdOrEmail: leaver.email });
    expect(await a.admin.query('sys_reporting_line')).toMatchObject([line(low, top)]);
    expect(await seenBy(top)).toEqual(['low', 'top']);
    await join(app, leaver, a.id);
    expect([await seenBy(leaver), await a.admin.query('sys_team_member')]).toEqual([[], []]);
    const stranger = { recipientId: b.member.id };
    expect(await fault(low, 'POST', `/data/deal/${deal.id}/shares`, stranger)).toMatch(/^400/);
  });

  it("give a manager the first of all their reports' records, in either order", async () => {
    const [boss, left, right] = [await inA(), await inA(), await inA()];
    await a.admin.createMany('sys_reporting_line', [line(left, boss), line(right, boss)]);
    const ids = [];
    for (const [at, owner] of [left, left, left, left, right, low, boss, left, right].entries()) {
      ids.push((await owner.create('deal', { name: `n${at}` })).id);
    }
    const names = async (query) =>
      (await boss.get(`/data/deal?${query}`)).records.map(({ name }) => name).join();
    expect([
      await names('top=2'),
      await names('top=6'),
      await names('top=4&sort=-created_at'),
      await names('top=2&skip=4'),
    ]).toEqual(['n0,n1', 'n0,n1,n2,n3,n4,n6', 'n8,n7,n6,n4', 'n4,n6']);
    await a.admin.ok('POST', '/data/deal/deleteMany', { ids });
  });

  it('hold at the next request for managers of hundreds, whose reports a node remembers', async () => {
    const other = await start({ folder: app.folder, env });
    onTestFinished(other.stop);
    const [one, two, left, right] = [await inA(), await inA(), await inA(), await inA()];
    const deals = await a.admin.createMany('deal', [
      { name: 'left', owner_id: left.id },
      { name: 'right', owner_id: right.id },
      { name: 'own', owner_id: one.id },
    ]);
    const ids = deals.map(({ id }) => id);
    onTestFinished(() => a.admin.ok('POST', '/data/deal/deleteMany', { ids }));
    const lines = await a.admin.createMany('sys_reporting_line', [
      line(left, one),
      line(right, two),
    ]);
    let size = 0;
    /** Reports of nobody's, whose ids come before those of real ones. */
    function growTo(wanted) {
      const rows = Array.from({ length: wanted - size }, () => `00${size++}`).flatMap((below) =>
        [one, two].map(({ id }) => `('${a.id}', '${id}', '${below}', 1)`),
      );
      app.sql(
        `insert into sys_manager_pair (organization_id, above, below, levels) values ${rows}`,
      );
    }
    async function seen({ token }) {
      const api = other.as(token);
      const first = await api.get('/data/deal?top=1&sort=name');
      // SQLite tests a list in another way from its second use on.
      const names = await seenBy(api);
      expect([first.records[0].name, first.total]).toEqual([names[0], names.length]);
      return names.join();
    }

    // With its one real report, the last list but one is the longest that is remembered.
    for (const wanted of [250, 999, 1005]) {
      growTo(wanted);
      for (const [managers, expected] of [
        [
          [two, one],
          ['own,right', 'left'],
        ],
        [
          [one, two],
          ['left,own', 'right'],
        ],
      ]) {
        for (const [at, { id }] of lines.entries()) {
          await a.admin.update('sys_reporting_line', id, { manager_id: managers[at].id });
        }
        expect([await seen(one), await seen(two)], `${wanted} reports`).toEqual(expected);
      }
    }
    expect(app.sql("select below from sys_manager_pair where below like '00%'")).toHaveLength(2010);
  });
});

describe('business units', () => {
  const [UNIT, MEMBER] = ['sys_business_unit', 'sys_business_unit_member'];
  const under = (parent) => ({ parent_business_unit_id: parent });
  const seedFor = (organization_id, name = `units_${organization_id}`) => ({
    name,
    object: UNIT,
    externalId: 'id',
    records: [
      { id: 'emea', name: 'EMEA', ...under('sales'), organization_id },
      { id: 'sales', name: 'Sales', code: 'S', kind: 'division', organization_id },
    ],
  });

  it('are seeded into two tenants under one readable id, which a rule names in both', async () => {
    const mine = await b.admin.create(UNIT, { name: 'Sales', external_id: 'sales' });
    const members = [{ business_unit_id: 'emea', user_id: middle.email, organization_id: 'a' }];
    const manifest = {
      id: 'com.test.units',
      version: '1.0.0',
      dependencies: { [SALES.id]: '*' },
      data: [
        seedFor('a'),
        seedFor('b'),
        { object: MEMBER, externalId: ['business_unit_id', 'user_id'], records: members },
      ],
      sharingRules: [rule('to_sales', 'unit_and_subordinates', 'sales')],
    };
    const install = ['POST', '/marketplace/install-local', { manifest }];
    const plan = await app.operator.plan(...install);
    expect(plan.seeds).toMatchObject([
      { object: UNIT, created: 3, updated: 1 },
      { object: MEMBER, created: 1 },
    ]);
    expect(plan.access).toMatchObject([{ rule: 'to_sales', change: 'gain', users: 1 }]);
    await app.operator.ok(...install);
    expect(await seenBy(middle)).toEqual(['low', 'top']);

    const [emea] = await b.admin.query(UNIT, { where: { external_id: 'emea' } });
    expect(emea).toMatchObject({ ...under(mine.id), active: true });
    await b.admin.create('deal', { name: 'of b' });
    await b.admin.create(MEMBER, { business_unit_id: emea.id, user_id: b.member.id });
    expect([await seenBy(b.member), await seenBy(middle)]).toEqual([['of b'], ['low', 'top']]);

    // What people have come to use stays.
    await app.operator.revert(manifest.id, (await app.operator.commits(manifest.id))[0].id);
    expect(await a.admin.query(UNIT)).toEqual([]);
    expect(await b.admin.query(UNIT)).toHaveLength(2);
    expect([await seenBy(b.member), await seenBy(middle)]).toEqual([[], []]);
  });

  it("are seeded by a tenant's author only if they may write them", async () => {
    await app.operator.save('permission', {
      name: 'author',
      systemPermissions: ['manage_metadata'],
    });
    const author = await inA(['author']);
    const boss = await app.member({ organizationId: a.id, role: 'admin', sets: ['author'] });
    const seed = seedFor('a', 'own_units');
    expect(await author.verdict('PUT', '/meta/seed/own_units', seed)).toMatch(/^403/);
    expect(await boss.verdict('PUT', '/meta/seed/own_units', seed)).toBe('200');
    const own = rule('own', 'business_unit', 'sales');
    expect(await boss.verdict('PUT', '/meta/sharing_rule/own', own)).toMatch(/^403/);
  });

  it('refuse a loop, a foreign parent and too many levels, and go with their members', async () => {
    const [sales, emea] = await a.admin.query(UNIT, {
      orderBy: [{ field: 'name', order: 'desc' }],
    });
    await a.admin.update(UNIT, emea.id, { active: false });
    await a.admin.create(MEMBER, { business_unit_id: emea.id, user_id: low.id });
    expect([
      await fault(a.admin, 'PATCH', `/data/${UNIT}/${sales.id}`, under(emea.id)),
      await fault(b.admin, 'POST', `/data/${UNIT}`, { name: 'x', ...under(sales.id) }),
      await fault(a.admin, 'POST', `/data/${UNIT}`, { name: 'x', external_id: 'emea' }),
      await fault(a.admin, 'POST', `/data/${MEMBER}`, {
        business_unit_id: emea.id,
        user_id: low.id,
      }),
      await fault(a.admin, 'DELETE', `/data/${UNIT}/${sales.id}`),
      await fault(a.admin, 'DELETE', `/data/${UNIT}/${emea.id}`),
    ]).toEqual([
      '400 circular_reference',
      '400 reference_not_found',
      '409 unique',
      '409 unique,unique',
      '409',
      '200',
    ]);
    expect(await a.admin.query(MEMBER)).toEqual([]);

    app.sql(`insert into sys_business_unit_pair (organization_id, above, below, levels)
      values ('${a.id}', '${sales.id}', 'deepest', ${LIMITS.hierarchyLevels})`);
    const root = await a.admin.create(UNIT, { name: 'Root' });
    const moved = await fault(a.admin, 'PATCH', `/data/${UNIT}/${sales.id}`, under(root.id));
    expect(moved).toBe('400 too_deep');
  });
});

it("takes no rule by the published client's route, which would hold in every tenant", async () => {
  const given = { name: 'wide', object: 'deal', criteria: { name: 'x' }, recipientId: a.member.id };
  expect(await app.operator.verdict('POST', '/sharing/rules', given)).toBe('403 PERMISSION_DENIED');
});
