import { describe, expect, it } from 'vitest';
import { boot, bootShared } from '../support/app.js';
import { setClock, setZone } from '../support/clock.js';
import { exported, recordsOf } from '../support/files.js';
import { endedRuns, eventually, flow, output, trigger } from '../support/flows.js';
import { listen } from '../support/history.js';
import { join, twoTenants } from '../support/tenants.js';

const ID = 'com.test.dates';
const env = { OS_TENANCY_POSTURE: 'group' };
const cel = (source) => ({ dialect: 'cel', source });
const TICKET = {
  name: 'ticket',
  sharingModel: 'public_read_write',
  fields: {
    name: { type: 'text' },
    due: { type: 'date' },
    at: { type: 'datetime' },
    opened: { type: 'date', defaultValue: cel('today()') },
    noted: { type: 'date', defaultValue: cel('now()') },
    touched: { type: 'date', expression: 'now()' },
    begins: { type: 'datetime', defaultValue: cel('daysFromNow(1)') },
    overdue: { type: 'formula', expression: 'due < today()' },
    missed: { type: 'formula', expression: 'at < today()' },
    follow_up: { type: 'formula', expression: 'due + 7' },
    label: { type: 'formula', expression: 'name' },
    queue: { type: 'lookup', reference: 'queue' },
  },
};
const queue = (filter) => ({
  name: 'queue',
  fields: {
    late: { type: 'summary', summaryOperations: { object: 'ticket', function: 'count', filter } },
    last: {
      type: 'summary',
      summaryOperations: { object: 'ticket', function: 'max', field: 'at' },
    },
  },
});

const app = await bootShared({ env });
const { operator } = app;
await operator.createPackage({
  id: ID,
  objects: [TICKET, queue({ due: { $lt: '{today}' } })],
  permissions: [
    {
      name: 'todays',
      objects: { ticket: { allowRead: true } },
      rowLevelSecurity: [{ object: 'ticket', using: 'at >= today() && at < daysFromNow(1)' }],
    },
  ],
});
const { a, b } = await twoTenants(app, ['todays']);
const [berlin, lima] = [a.admin, b.admin];
await setZone(berlin, 'Europe/Berlin');
await setZone(lima, 'America/Lima');

/** Berlin is in 15 June by then, and Lima and UTC are in the 14th. */
const LATE = '2023-06-14T22:30:00Z';

/** Makes tickets by their names. Gives a way to ask which of those match. */
async function tickets(api, byName) {
  const records = Object.entries(byName).map(([name, values]) => ({ name, ...values }));
  const id = { $in: (await api.createMany('ticket', records)).map((record) => record.id) };
  return async (where, more = {}, asker = api) =>
    (await asker.values('ticket', 'name', { where: { $and: [{ id }, where] }, ...more }))
      .sort()
      .join(' ');
}

describe('a day that is given for a datetime', async () => {
  // In Berlin this day has 23 hours.
  const day = '2024-03-31';
  const matching = await tickets(berlin, {
    before: { at: '2024-03-30T22:59:59.999Z' },
    first: { at: '2024-03-30T23:00:00Z' },
    last: { at: '2024-03-31T21:59:59.999Z' },
    next: { at: '2024-03-31T22:00:00Z' },
    none: {},
  });

  it.each([
    [day, 'first last'],
    [{ $ne: day }, 'before next none'],
    [{ $gt: day }, 'next'],
    [{ $gte: day }, 'first last next'],
    [{ $lt: day }, 'before'],
    [{ $lte: day }, 'before first last'],
    [{ $between: ['2024-03-01', day] }, 'before first last'],
    [{ $between: [day, '9999-12-31'] }, 'first last next'],
    [{ $in: [day, '2024-03-31T22:00Z', null] }, 'first last next none'],
    [{ $nin: [day, '2024-04-01'] }, 'before none'],
    ['2024-04-01T00:00', 'next'],
  ])("is that whole day in the organization's zone: %j", async (at, expected) => {
    expect(await matching({ at })).toBe(expected);
  });

  it('is in the zone that a query, a list or an export names', async () => {
    expect(await matching({ at: day }, { timeZone: 'UTC' })).toBe('last next');
    const { records } = await berlin.get(`/data/ticket?at=${day}&timeZone=UTC&sort=at`);
    expect(records.map(({ name }) => name)).toEqual(['last', 'next']);
    const query = { where: { at: day }, timeZone: 'UTC', fields: ['name'] };
    const file = await exported(recordsOf(app, berlin, 'ticket'), query);
    expect(file.match(/\w+(?=\r)/g).sort()).toEqual(['last', 'name', 'next']);
    expect(await berlin.verdict('GET', '/data/ticket?timeZone=Mars')).toMatch(/^400/);
  });

  it('may be one of 200 in a list, and no more', async () => {
    const days = (length) =>
      Array.from({ length }, (_, at) => new Date(Date.UTC(2024, 2, 31 - at)).toJSON().slice(0, 10));
    expect(await matching({ at: { $in: days(200) } })).toBe('before first last');
    await expect(matching({ at: { $in: days(201) } })).rejects.toThrow('at most 200 days');
  });

  it('is read in the same zone when it is written or imported', async () => {
    expect((await lima.create('ticket', { at: '2022-01-05' })).at).toBe('2022-01-05T05:00:00.000Z');
    const { warnings } = await recordsOf(app, lima, 'ticket').import('at\n2022-01-05 23:00');
    expect(warnings).toEqual([]);
    expect(await lima.values('ticket', 'at', { where: { at: '2022-01-05' } })).toEqual(
      expect.arrayContaining(['2022-01-05T05:00:00.000Z', '2022-01-06T04:00:00.000Z']),
    );
  });
});

describe('today', () => {
  const AROUND = {
    early: { due: '2023-06-13', at: '2023-06-14T04:59:00Z' },
    edge: { due: '2023-06-14', at: '2023-06-14T21:59:00Z' },
    late: { due: '2023-06-15', at: '2023-06-14T22:00:00Z' },
  };

  it("is the day of each record's organization, in filters and formulas alike", async () => {
    const both = await app.member({ organizationId: a.id, role: 'admin' });
    await join(app, both, b.id, 'admin');
    setClock(LATE);
    for (const [api, expected] of [
      [berlin, 'early edge'],
      [lima, 'early'],
    ]) {
      const matching = await tickets(api, AROUND);
      const where = { due: { $in: ['2023-06-13', '2023-06-14', '2023-06-15'] } };
      const own = (await both.query('ticket', { where })).filter(
        ({ organization_id }) => organization_id === api.organizationId,
      );
      for (const [field, formula] of [
        ['due', 'overdue'],
        ['at', 'missed'],
      ]) {
        const shown = own.filter((record) => record[formula]).map(({ name }) => name);
        expect(shown.sort().join(' ')).toBe(expected);
        const zone = { timeZone: 'Asia/Tokyo' };
        expect(await matching({ [field]: { $lt: '{today}' } }, zone, both)).toBe(expected);
      }
    }
  });

  it('is that day in defaults, row rules and backfills', async () => {
    setClock(LATE);
    expect(await berlin.create('ticket', {})).toMatchObject({
      opened: '2023-06-15',
      noted: '2023-06-15',
      touched: '2023-06-15',
      begins: '2023-06-15T22:00:00.000Z',
    });
    expect(await (await tickets(berlin, AROUND))({}, {}, a.member)).toBe('late');
    expect(await (await tickets(lima, AROUND))({}, {}, b.member)).toBe('edge late');

    const seen = { type: 'date', backfill: 'today()' };
    const day = { type: 'date', backfill: 'at' };
    await operator.save('object', { ...TICKET, fields: { ...TICKET.fields, seen, day } });
    const [late] = await berlin.values('ticket', 'day', { where: { at: AROUND.late.at } });
    expect(late).toBe('2023-06-15');
    const filled = async (api) => [...new Set(await api.values('ticket', 'seen'))];
    expect([await filled(berlin), await filled(lima)]).toEqual([['2023-06-15'], ['2023-06-14']]);
  });

  it('moves on at midnight in a roll-up and in an open stream', async () => {
    setClock('2023-07-01T21:58:00Z');
    const { id } = await berlin.create('queue', {});
    const filter = JSON.stringify({ due: '{today}' });
    const stream = await listen(app.url, berlin, { object: 'ticket', filter });
    await tickets(berlin, { first: { due: '2023-07-01', queue: id } });
    await stream.until(1);
    expect((await berlin.read('queue', id)).late).toBe(0);

    setClock('2023-07-01T22:00:00Z');
    expect((await berlin.read('queue', id)).late).toBe(1);
    await tickets(berlin, { stale: { due: '2023-07-01' }, second: { due: '2023-07-02' } });
    expect((await stream.until(2)).map(({ record }) => record.name)).toEqual(['first', 'second']);
  });
});

describe('a date token', () => {
  it('is text in a field that holds text', async () => {
    const matching = await tickets(berlin, { '{today}': {}, '{todya}': {} });
    expect(await matching({ name: '{today}' })).toBe('{today}');
    expect(await matching({ name: { $in: ['{todya}'] } })).toBe('{todya}');
  });

  it('works in the filters and values of a flow, unless a variable has its name', async () => {
    setClock('2023-08-31T22:30:00Z');
    await tickets(berlin, { old: { due: '2023-08-28' }, recent: { due: '2023-08-29' } });
    const filter = { due: { $between: ['{3_days_ago}', '{last_month_end}'] } };
    const fields = { due: '{tomorrow}', at: '{today}', name: '{now}' };
    const nodes = [
      ['update_record', { objectName: 'ticket', filter, fields, outputVariable: 'moved' }],
    ];
    const { variables } = output('moved');
    variables.push({ name: 'now', defaultValue: 'mine' });
    await operator.save('flow', flow('move', {}, nodes, { variables }));
    expect((await trigger(berlin, 'move')).body.data.output).toEqual({ moved: 1 });
    expect(await berlin.query('ticket', { where: { name: 'mine' } })).toMatchObject([
      { due: '2023-09-02', at: '2023-08-31T22:00:00.000Z' },
    ]);
  });

  it("is the organization's day where a flow gives a moment for a date", async () => {
    setClock('2023-09-14T22:30:00Z');
    const nodes = [
      ['create_record', { objectName: 'ticket', fields: { due: '{now}', at: '{now}' } }],
      [
        'update_record',
        { objectName: 'ticket', filter: { due: '{5_minutes_ago}' }, fields: { name: 'stamped' } },
      ],
    ];
    await operator.save('flow', flow('stamp', {}, nodes));
    for (const [api, due] of [
      [berlin, '2023-09-15'],
      [lima, '2023-09-14'],
    ]) {
      await trigger(api, 'stamp');
      expect(await api.query('ticket', { where: { name: 'stamped' } })).toMatchObject([
        { due, at: expect.stringMatching(/^2023-09-14T22:30/) },
      ]);
    }
  });

  it('works in a flow that a write starts', async () => {
    setClock(LATE);
    const start = {
      objectName: 'ticket',
      triggerType: 'record-after-update',
      condition: 'name == "ask" && due == today()',
    };
    const filter = { id: '{id}', due: '{today}' };
    const nodes = [['update_record', { objectName: 'ticket', filter, fields: { name: 'found' } }]];
    await operator.save('flow', flow('on_update', start, nodes));
    const { id } = await berlin.create('ticket', { due: '2023-06-15' });
    await berlin.update('ticket', id, { name: 'ask' });
    await endedRuns(berlin, 'on_update');
    expect((await berlin.read('ticket', id)).name).toBe('found');
  });

  const view = (field, value) => ({
    name: 'ticket.soon',
    object: 'ticket',
    config: { filter: [{ field, operator: 'before', value }] },
  });
  const finder = (start, due) =>
    flow('finder', start, [['get_record', { objectName: 'ticket', filter: { due } }]]);

  it.each([
    ['view', view('due', '{todya}')],
    ['view', view('created_at', ['{3_dayz_ago}'])],
    ['view', view('follow_up', '{todya}')],
    ['view', view('queue.last', '{todya}')],
    ['flow', finder({}, '{tomorow}')],
    ['flow', finder({}, { $gt: '{3_dayz_ago}' })],
    ['flow', finder({ schedule: '0 0 1 1 *', perOrganization: true }, '{deadline}')],
    ['object', queue({ due: '{this_month_start}' })],
  ])('is refused at publish if it is misspelt: %s %#', async (type, item) => {
    await expect(operator.save(type, item)).rejects.toThrow(/422.*is not a date token/);
  });

  it('is told from text and from parameters at publish, and is judged in a request', async () => {
    await operator.save('view', view('name', '{todya}'));
    await operator.save('view', view('label', '{todya}'));
    await operator.save('view', view('at', '{next_week_start}'));
    await operator.save('flow', finder({}, '{deadline}'));
    const { code, body } = await berlin.send('GET', '/data/ticket?due={todya}');
    expect([code, body.error.message]).toEqual([
      'INVALID_FILTER',
      expect.stringContaining('Did you mean "{today}"?'),
    ]);
  });
});

describe("an organization's time zone", () => {
  it('is set by its admins alone, and has to exist', async () => {
    const set = (api, body) => api.verdict('POST', '/auth/organization/update', body);
    const data = { timeZone: 'Asia/Tokyo' };
    expect(await set(a.member, { data })).toBe('403 PERMISSION_DENIED');
    expect(await set(lima, { data, organizationId: a.id })).toBe('403 PERMISSION_DENIED');
    expect(await set(berlin, { data: { timeZone: 'Europe/Atlantis' } })).toMatch(/^400/);
    expect(await set(operator, { data, organizationId: 'none' })).toMatch(/^404/);
    expect(await a.member.get('/auth/organization/list')).toMatchObject([
      { timeZone: 'Europe/Berlin' },
    ]);
  });

  it('holds at once, for what was compiled before too, and on another node', async () => {
    const other = await boot({ folder: app.folder, env });
    const there = other.as(lima.token);
    setClock('2023-10-01T22:30:00Z');
    const { id } = await lima.create('queue', {});
    await lima.create('ticket', { due: '2023-10-01', queue: id });
    const late = async (api) => (await api.read('queue', id)).late;
    expect([await late(lima), await late(there)]).toEqual([0, 0]);
    expect(await setZone(lima, 'Asia/Tokyo')).toMatchObject({ id: b.id, timeZone: 'Asia/Tokyo' });
    expect(await late(lima)).toBe(1);
    await eventually(async () => expect(await late(there)).toBe(1));
    await setZone(lima, 'America/Lima');
  });
});
