import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { eventually } from '../support/flows.js';
import { listen } from '../support/history.js';
import { CONDITIONS, mayReach } from '../support/sharing-model.js';
import { rule, SALES, SCOPES } from '../support/sharing.js';
import { join, organization } from '../support/tenants.js';

const { MODEL_SEED = 18, MODEL_RUNS: ROUNDS = 8 } = process.env;
const UNITS = ['u0', 'u1', 'u2', 'u3'];
const dice = fc.sample(fc.nat(), {
  seed: Number(MODEL_SEED),
  numRuns: 1000 * Number(ROUNDS),
  unbiased: true,
});
const roll = (sides) => dice.pop() % sides;
const pick = ([...some]) => some[roll(some.length)];
const idsOf = (records) => records.map(({ id }) => id);

/** Two organizations with the same five members, so that whatever leaks from one into the other shows. */
async function createWorld() {
  const app = await boot({ env: { OS_TENANCY_POSTURE: 'group' } });
  await app.operator.createPackage(SALES);
  await app.operator.save('object', { name: 'bell', sharingModel: 'public_read', fields: {} });
  const bells = { name: 'bells', isDefault: true, objects: { bell: { allowRead: true } } };
  await app.operator.save('permission', bells);
  const homes = [await organization(app, 'a'), await organization(app, 'b')];
  const world = {
    app,
    users: [],
    charts: new Map(),
    rules: new Map(),
    shares: [],
    deals: new Map(),
  };
  for (let at = 0; at < 5; at++) {
    world.users.push(await app.member({ organizationId: homes[0] }));
    await join(app, world.users[at], homes[1]);
  }
  for (const id of homes) {
    const admin = await app.member({ organizationId: id, role: 'admin' });
    const units = await admin.createMany(
      'sys_business_unit',
      UNITS.map((name) => ({ name, external_id: name })),
    );
    world.charts.set(id, {
      id,
      admin,
      members: new Set(idsOf(world.users)),
      team: await admin.create('sys_team', { name: 'Crew', external_id: 'crew' }),
      units: new Map(units.map((unit) => [unit.id, unit])),
      managers: new Map(),
      unitMembers: [],
      teamMembers: [],
      sets: [],
      auditors: [],
    });
  }
  return world;
}

/** Makes a record that is not in a list of the model, and deletes one that is. */
async function toggle({ admin }, list, object, data) {
  const at = list.findIndex((each) => Object.keys(data).every((key) => each[key] === data[key]));
  if (at < 0) list.push(await admin.create(object, data));
  else await admin.ok('DELETE', `/data/${object}/${list.splice(at, 1)[0].id}`);
}

const leadsTo = (goal, from, next) =>
  Boolean(from) && (from === goal || leadsTo(goal, next(from), next));

const REORGANIZATIONS = {
  async line(_, { admin, managers, members }, user_id) {
    const [held, manager_id] = [managers.get(user_id), pick(members)];
    const path = `/data/sys_reporting_line${held ? `/${held.id}` : ''}`;
    if (held && roll(4) === 0) return managers.delete(user_id) && admin.ok('DELETE', path);
    const { status, body } = await admin.send(held ? 'PATCH' : 'POST', path, {
      user_id,
      manager_id,
    });
    expect(status === 400).toBe(leadsTo(user_id, manager_id, (id) => managers.get(id)?.manager_id));
    if (status !== 400) managers.set(user_id, body.record);
  },
  async unit(_, { admin, units }) {
    const [id, parent] = [pick(units.keys()), pick([null, ...units.keys()])];
    const data = { parent_business_unit_id: parent, active: roll(5) > 0 };
    const { status, body } = await admin.send('PATCH', `/data/sys_business_unit/${id}`, data);
    expect(status === 400).toBe(
      leadsTo(id, parent, (each) => units.get(each).parent_business_unit_id),
    );
    if (status !== 400) units.set(id, body.record);
  },
  unitMember: (_, chart, user_id) =>
    toggle(chart, chart.unitMembers, 'sys_business_unit_member', {
      user_id,
      business_unit_id: pick(chart.units.keys()),
    }),
  teamMember: (_, chart, user_id) =>
    toggle(chart, chart.teamMembers, 'sys_team_member', { user_id, team_id: chart.team.id }),
  position: (_, chart, user_id) =>
    toggle(chart, chart.auditors, 'sys_user_position', { user_id, position: 'auditor' }),
  async scope(world, chart, user_id) {
    const scope = pick([...SCOPES.slice(0, 3), ...SCOPES]);
    const names = pick([['read'], ['read', 'write'], ['read', 'write'], ['write']]);
    // Mostly in both, since organizations where a user holds the same share one predicate.
    for (const each of roll(4) > 0 ? world.charts.values() : [chart]) {
      for (const name of names) {
        await toggle(each, each.sets, 'sys_user_permission_set', {
          user_id,
          permission_set: `${name}_${scope}`,
        });
      }
    }
  },
  async rule({ app, rules }, _, user) {
    const [type, value] = pick([
      ['user', user],
      ['position', 'auditor'],
      ['field', pick(['approver', 'watchers'])],
      ['team', 'crew'],
      ['business_unit', pick(UNITS)],
      ['unit_and_subordinates', pick(UNITS)],
    ]);
    const item = rule(type, type, value, {
      condition: pick(Object.keys(CONDITIONS).slice(type === 'field' ? 0 : 1)),
      accessLevel: pick(['read', 'edit']),
      active: roll(4) > 0,
    });
    await app.operator.save('sharing_rule', item);
    rules.set(type, item);
  },
  async share({ deals, shares }, { id, admin }, recipientId) {
    const deal = pick([...deals.values()].filter((each) => each.organization_id === id));
    if (!deal) return;
    const path = `/data/deal/${deal.id}/shares`;
    const at = shares.findIndex(
      (each) => each.record_id === deal.id && each.recipient_id === recipientId,
    );
    if (at >= 0) await admin.ok('DELETE', `${path}/${shares.splice(at, 1)[0].id}`);
    else {
      shares.push(
        await admin.ok('POST', path, { recipientId, accessLevel: pick(['read', 'edit']) }),
      );
    }
  },
};

/** Writes some deals. Gives each as it was and as it is. */
async function writeDeals({ deals }, { id, admin, members }) {
  const values = () => ({
    owner_id: pick(members),
    approver: pick([null, null, null, null, ...members]),
    watchers: roll(3) === 0 ? [pick(members)] : null,
    region: pick(['north', 'south', 'west']),
    amount: roll(10),
  });
  const own = [...deals.values()].filter((each) => each.organization_id === id);
  const created = await admin.createMany(
    'deal',
    Array.from({ length: own.length ? 1 : 10 }, values),
  );
  await admin.createMany(
    'line',
    created.map((deal) => ({ deal: deal.id })),
  );
  const writes = created.map((deal) => [undefined, deal]);
  const [gone, ...others] = new Set([pick(own), pick(own), pick(own), pick(own)]);
  for (const before of others) {
    writes.push([before, await admin.update('deal', before.id, values())]);
  }
  if (gone) {
    await admin.ok('DELETE', `/data/deal/${gone.id}`);
    writes.push([gone, undefined]);
  }
  for (const [before, after] of writes) {
    if (after) deals.set(after.id, after);
    else deals.delete(before.id);
  }
  return writes;
}

/** Rows of nobody's, so that a user's reports, colleagues and shares are too many for a list to name. */
function crowd({ app, users, charts, shares }) {
  const [{ id, units }] = charts.values();
  const [{ table_id }] = app.sql('select table_id from sys_record_share');
  const rows = (row) =>
    Array.from({ length: 201 }, (_, at) => `('${id}', ${row(`'x${at}'`)})`).join();
  const fill = (table, columns, row) =>
    app.sql(`insert into ${table} (organization_id, ${columns}) values ${rows(row)}`);
  for (const user of users.slice(0, 3)) {
    fill('sys_manager_pair', 'above, below, levels', (x) => `'${user.id}', ${x}, 1`);
  }
  const unit = pick(units.keys());
  fill(
    'sys_business_unit_member',
    'id, user_id, business_unit_id, created_at, updated_at',
    (x) => `${x}, ${x}, '${unit}', '', ''`,
  );
  const columns = 'id, record_id, user_id, table_id, record_created_at, access_level, created_at';
  fill(
    'sys_record_share',
    columns,
    (x) => `${x}, ${x}, '${shares[0].recipient_id}', '${table_id}', '', 'read', ''`,
  );
}

async function compare(world, user) {
  const all = [...world.deals.values()];
  const reached = (operation) => all.filter((deal) => mayReach(world, user.id, deal, operation));
  const readable = reached('read');
  const ask = (query, object = 'deal') => user.ok('POST', `/data/${object}/query`, query);

  const orderBy = [{ field: 'amount', order: 'desc' }];
  const sorted = readable.toSorted((x, y) => y.amount - x.amount || (x.id < y.id ? 1 : -1));
  const first = await ask({ limit: 3 });
  const rest = first.hasMore ? (await ask({ cursor: first.nextCursor })).records : [];
  const [sum] = await user.query('deal', {
    aggregations: [{ function: 'sum', field: 'amount', alias: 'n' }],
  });
  expect({
    list: idsOf([...first.records, ...rest]).sort(),
    total: first.total,
    page: idsOf((await ask({ orderBy, limit: 3, offset: 1, count: false })).records),
    filtered: (await ask({ where: { region: 'south' }, limit: 1 })).total,
    sum: sum.n,
    editable: idsOf((await ask({ may: 'edit' })).records).sort(),
    deletable: idsOf((await ask({ may: 'delete' })).records).sort(),
    lines: (await ask({ limit: 1 }, 'line')).total,
  }).toEqual({
    list: idsOf(readable).sort(),
    total: readable.length,
    page: idsOf(sorted.slice(1, 4)),
    filtered: readable.filter(({ region }) => region === 'south').length,
    sum: readable.reduce((total, { amount }) => total + amount, 0),
    editable: idsOf(reached('edit')).sort(),
    deletable: idsOf(reached('delete')).sort(),
    lines: readable.length,
  });
  for (const deal of [pick(all), pick(all)]) {
    const status = readable.includes(deal) ? 200 : 404;
    for (const end of ['', '/history']) {
      expect((await user.send('GET', `/data/deal/${deal.id}${end}`)).status).toBe(status);
    }
  }
  return readable.length / all.length;
}

it('shows in lists, counts, gets, history and open streams just what a plain model opens', async () => {
  const world = await createWorld();
  const charts = [...world.charts.values()];
  const streams = [];
  for (const user of world.users) {
    streams.push(await listen(world.app.url, user, { object: 'deal,bell' }));
  }
  const [shown, told] = [[], new Set()];

  for (let round = 0; round < Number(ROUNDS); round++) {
    if (round >= Number(ROUNDS) / 2 && !world.isCrowded && world.shares.length > 0) {
      crowd(world);
      world.isCrowded = true;
    }
    for (const kind of [
      ...Object.keys(REORGANIZATIONS),
      'line',
      'line',
      'unitMember',
      'share',
      'unit',
    ]) {
      const chart = pick(charts);
      await REORGANIZATIONS[kind](world, chart, pick(chart.members));
      // What a list has looked up must not outlast the next change.
      const user = pick(world.users);
      const readable = [...world.deals.values()].filter((deal) =>
        mayReach(world, user.id, deal, 'read'),
      );
      expect((await user.values('deal', 'id')).sort(), kind).toEqual(idsOf(readable).sort());
    }

    const writes = [];
    for (const chart of charts) writes.push(...(await writeDeals(world, chart)));
    const bell = await charts[0].admin.create('bell', {});
    for (const user of world.users) shown.push(await compare(world, user));
    for (const [at, { id }] of world.users.entries()) {
      const sees = (deal) => deal !== undefined && mayReach(world, id, deal, 'read');
      const expected = writes.flatMap(([before, after]) => {
        if (sees(after)) return `${before ? 'update' : 'create'} ${after.id}`;
        return sees(before) ? `${after ? 'leave' : 'delete'} ${before.id}` : [];
      });
      await eventually(() => expect(streams[at].events.at(-1)?.id).toBe(bell.id));
      const events = streams[at].events.splice(0).slice(0, -1);
      expect(events.map((event) => `${event.type} ${event.id}`)).toEqual(expected);
      for (const { type } of events) told.add(type);
    }
  }
  // A run in which everyone sees all, or their own alone, has compared little.
  expect(shown.filter((part) => part > 0.3 && part < 0.9).length).toBeGreaterThan(shown.length / 3);
  expect([...told].sort()).toEqual(['create', 'delete', 'leave', 'update']);
  expect(world.isCrowded).toBe(true);
});
