import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { RecordStore } from '../../../driver-sql/src/record-store.js';
import { boot, bootShared } from '../support/app.js';
import { endedRuns, flow, LOG, log, TASK } from '../support/flows.js';
import { listen } from '../support/history.js';
import { join, twoTenants } from '../support/tenants.js';

const ID = 'com.test.paths';
const ALL = { allowRead: true, allowCreate: true, allowEdit: true, allowDelete: true };
const [text, money] = [{ type: 'text' }, { type: 'currency' }];
const to = (reference, type = 'lookup') => ({ type, reference });
const cel = (source) => ({ dialect: 'cel', source });
const formula = (expression) => ({ type: 'formula', expression });
const sum = (object, field, more = {}) => ({
  type: 'summary',
  summaryOperations: { object, function: 'sum', field, ...more },
});
const rule = (name, condition, more = {}) => ({ type: 'script', name, condition, ...more });
const open = (name, fields, validations = []) => ({
  name,
  sharingModel: 'public_read_write',
  fields,
  validations,
});
const codes = ({ status, details }) => [status, ...(details?.fields ?? []).map(({ code }) => code)];

const PACKAGE = {
  id: ID,
  objects: [
    TASK,
    LOG,
    {
      name: 'firm',
      fields: {
        name: text,
        margin: money,
        tier: { type: 'select', options: [{ value: 'gold' }, { value: 'banned' }] },
        group: to('firm'),
        shout: formula('name + "!"'),
      },
    },
    open(
      'contact',
      {
        name: text,
        firm: to('firm'),
        former_firm: to('firm'),
        firm_name: formula('coalesce(firm.name, "none")'),
        firm_margin: formula('firm.margin'),
        first_firm: { ...text, defaultValue: cel('firm.shout') },
      },
      [rule('banned', 'firm.tier == "banned"')],
    ),
    open('note', { text, contact: to('contact') }),
    open('budget', { limit: money, spent: sum('head', 'total') }, [
      rule('within', 'spent > limit'),
    ]),
    open('head', { sent: { type: 'boolean' }, budget: to('budget'), total: sum('line', 'amount') }),
    open(
      'line',
      {
        head: to('head', 'master_detail'),
        quantity: { type: 'number', readonlyWhen: 'parent.sent' },
        price: money,
        reason: { ...text, requiredWhen: 'head.budget.limit > 1000' },
        amount: formula('quantity * price'),
      },
      [rule('frozen', 'head.sent == true', { events: ['insert', 'delete'] })],
    ),
    open('course', { seats: { type: 'number' }, taken: sum('booking', 'people') }),
    open('booking', { course: to('course'), people: { type: 'number' } }, [
      rule('full', 'course.taken + people > course.seats'),
    ]),
    open('poll', {
      closed: { type: 'boolean' },
      votes: sum('vote', 'weight'),
      firm: to('firm'),
      firm_name: formula('firm.name'),
    }),
    open('vote', { poll: to('poll'), weight: { type: 'number' } }, [rule('late', 'poll.closed')]),
  ],
  hooks: [
    {
      name: 'stamp',
      object: 'note',
      events: ['beforeUpdate'],
      condition: 'contact.firm.name == "Zinc"',
      body: { language: 'js', source: 'ctx.input.text = "Stamped";' },
    },
  ],
  views: [
    {
      name: 'contact.gold',
      object: 'contact',
      config: {
        columns: ['firm.name'],
        sort: '-firm.name',
        filter: [{ field: 'firm.tier', operator: 'equals', value: 'gold' }],
      },
    },
  ],
  flows: [
    flow(
      'greet',
      {
        objectName: 'note',
        triggerType: 'record-after-create',
        condition: 'contact.firm.tier == "gold"',
      },
      [
        [
          'get_record',
          {
            objectName: 'contact',
            filter: { 'firm.name': '{record.contact.firm.name}', note: { $some: { text: 'Hi' } } },
            multi: true,
            outputVariable: 'all',
          },
        ],
        log('{contact.name} of {all.map(each, each.firm.name).join()}'),
      ],
      { runAs: 'system' },
    ),
    flow(
      'copy',
      { objectName: 'poll', triggerType: 'record-after-update', condition: 'firm != null' },
      [
        [
          'create_record',
          { objectName: 'task', fields: { title: 'Of {coalesce(firm_name, "nobody")}' } },
        ],
      ],
    ),
  ],
  permissions: [
    {
      name: 'staff',
      objects: { '*': { ...ALL, allowExport: true } },
      fields: { 'firm.margin': { readable: false } },
    },
    {
      name: 'gold_only',
      objects: { note: ALL },
      rowLevelSecurity: [{ name: 'gold', object: 'note', using: 'contact.firm.tier == "gold"' }],
    },
  ],
};

const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'isolated' } });
await app.operator.createPackage(PACKAGE);
const { a, b } = await twoTenants(app, ['staff']);
const { admin, member } = a;

const holding = await admin.create('firm', { name: 'Holding' });
const acme = await admin.create('firm', {
  name: 'Acme',
  tier: 'gold',
  margin: 5,
  group: holding.id,
});
const zinc = await member.create('firm', { name: 'Zinc' });
const [ann, bob] = await admin.createMany('contact', [
  { name: 'Ann', firm: zinc.id },
  { name: 'Bob', firm: acme.id },
  { name: 'Cy' },
]);
await b.admin.create('contact', { name: 'Elsewhere' });

const list = async (api, object, query) =>
  (await api.get(`/data/${object}?${new URLSearchParams(query)}`)).records;
const names = async (api, query, object = 'contact') =>
  (await list(api, object, query)).map(({ name }) => name).join();
const where = (filter) => ({ filter: JSON.stringify(filter) });

describe('a query', () => {
  it.each([
    [{ sort: 'firm.name' }, 'Cy,Bob,Ann', 'Bob,Cy,Ann'],
    [{ sort: '-firm.shout,name' }, 'Ann,Bob,Cy', 'Ann,Bob,Cy'],
    [{ sort: 'firm_name' }, 'Bob,Ann,Cy', 'Bob,Ann,Cy'],
    [where({ 'firm.name': 'Acme' }), 'Bob', ''],
    [where({ 'firm.name': null }), 'Cy', 'Bob,Cy'],
    [where({ 'firm.group.name': { $contains: 'hold' } }), 'Bob', ''],
    [where([['firm.owner_id.email', '=', member.email.toUpperCase()]]), 'Ann', 'Ann'],
    [where({ firm_name: 'none' }), 'Cy', 'Cy'],
  ])('follows lookups as far as its caller may read: %j', async (query, all, own) => {
    expect([await names(admin, query), await names(member, query)]).toEqual([all, own]);
  });

  it('selects, pages, groups and exports by a path', async () => {
    const select = 'firm.name,firm.shout';
    const far = { 'firm.name': 'Acme', 'firm.shout': 'Acme!' };
    expect(await admin.read('contact', bob.id, `select=${select}`)).toEqual({ id: bob.id, ...far });
    expect(await member.read('contact', bob.id, `select=${select}`)).toEqual({
      id: bob.id,
      'firm.name': null,
      'firm.shout': null,
    });
    expect(await admin.update('contact', `${bob.id}?select=${select}`, {})).toMatchObject(far);

    const first = await member.get('/data/contact?sort=-firm.name&top=1');
    expect(await names(member, { sort: '-firm.name', cursor: first.nextCursor })).toBe('Cy,Bob');
    const aggregations = [{ function: 'count', alias: 'count' }];
    expect(await member.query('contact', { groupBy: ['firm.name'], aggregations })).toEqual([
      { 'firm.name': null, count: 2 },
      { 'firm.name': 'Zinc', count: 1 },
    ]);
    const file = await fetch(`${app.url}/api/v1/data/contact/export?select=firm.name&sort=name`, {
      headers: { authorization: `Bearer ${member.token}` },
    });
    expect((await file.text()).replace(/^.*,/gm, '')).toBe('firm.name\r\nZinc\r\n\r\n\r\n');
  });

  it('reads a page in two statements at most, whatever it follows or rolls up', async () => {
    const select = vi.spyOn(RecordStore.prototype, 'select');
    onTestFinished(() => select.mockRestore());
    await admin.get('/data/contact?sort=firm.group.name&top=2');
    await admin.get('/data/budget?sort=spent');
    expect(select.mock.calls.map(([{ table }]) => table)).toEqual(['contact', 'contact', 'budget']);
  });

  it('asks about the children that its caller may read', async () => {
    const some = { 'contact.firm': { $some: { name: 'Bob' } } };
    expect(await names(admin, where(some), 'firm')).toBe('Acme');
    expect(await names(admin, where({ 'contact.firm': { $none: {} } }), 'firm')).toBe('Holding');
    const secret = await admin.create('firm', { name: 'Secret', group: zinc.id });
    const withChild = where({ firm: { $some: {} } });
    expect([await names(admin, withChild, 'firm'), await names(member, withChild, 'firm')]).toEqual(
      ['Holding,Zinc', ''],
    );
    await admin.ok('DELETE', `/data/firm/${secret.id}`);
  });

  it.each([
    ['contact', { sort: 'firm.margin' }, '403 PERMISSION_DENIED'],
    ['contact', { select: 'firm.margin' }, '403 PERMISSION_DENIED'],
    ['contact', { sort: 'firm_margin' }, '403 PERMISSION_DENIED'],
    ['firm', where({ firm: { $some: { margin: 5 } } }), '403 PERMISSION_DENIED'],
    ['contact', { sort: 'firm.nam' }, '400 INVALID_SORT'],
    ['contact', { select: 'name.size' }, '400 INVALID_FIELD'],
    ['contact', { select: 'firm.group.group.group.name' }, '400 INVALID_FIELD'],
    ['firm', where({ contact: { $some: {} } }), '400 INVALID_FILTER'],
    ['firm', where({ note: { $some: {} } }), '400 INVALID_FILTER'],
  ])('refuses on %s %j', async (object, query, verdict) => {
    expect(await member.verdict('GET', `/data/${object}?${new URLSearchParams(query)}`)).toBe(
      verdict,
    );
  });
});

describe('an expression', () => {
  it('gives a formula no value for someone who cannot read the record behind it', async () => {
    expect(await admin.values('contact', 'firm_name')).toEqual(['Zinc', 'Acme', 'none']);
    expect(await member.values('contact', 'firm_name')).toEqual(['Zinc', null, 'none']);
    expect(await member.read('contact', ann.id)).not.toHaveProperty('firm_margin');
    expect(await admin.values('contact', 'first_firm')).toEqual(['Zinc!', 'Acme!', null]);
  });

  it('tells that value neither to a guess nor to a flow that runs as them', async () => {
    const { id } = await admin.create('poll', { firm: acme.id });
    const statuses = [];
    for (const firm_name of ['Acme', 'Other', null]) {
      statuses.push(await member.verdict('PATCH', `/data/poll/${id}`, { firm_name }));
    }
    expect(statuses).toEqual(['200', '200', '200']);
    await member.update('poll', id, { closed: true });
    await admin.update('poll', id, { closed: false });
    await endedRuns(admin, 'copy', 2);
    expect((await admin.values('task', 'title')).sort()).toEqual(['Of Acme', 'Of nobody']);
  });

  it('leads from outside tenancy to the active organization only', async () => {
    const group = await boot({ env: { OS_TENANCY_POSTURE: 'group' } });
    const fields = { firm: to('firm'), firm_name: formula('coalesce(firm.name, "none")') };
    await group.operator.createPackage({
      id: ID,
      objects: [
        open('firm', { name: text }),
        { ...open('item', fields), tenancy: { enabled: false } },
      ],
      permissions: [{ name: 'staff', objects: { firm: ALL, item: ALL } }],
    });
    const { a: here, b: there } = await twoTenants(group, ['staff']);
    const { id: firm } = await there.member.create('firm', { name: 'Far' });
    await there.member.create('item', { firm });
    await join(group, here.member, there.id, 'admin');
    await here.member.ok('POST', '/auth/organization/set-active', { organizationId: here.id });
    expect(await here.member.values('firm', 'name')).toEqual(['Far']);
    expect(await here.member.values('item', 'firm_name')).toEqual([null]);
    expect(await list(here.member, 'item', where({ 'firm.name': 'Far' }))).toEqual([]);
  });

  it('judges by records that the writer cannot read, and tells nothing of those out of reach', async () => {
    const banned = await admin.create('firm', { name: 'Bad' });
    const { id } = await admin.create('contact', { firm: banned.id });
    await admin.update('firm', banned.id, { tier: 'banned' });
    expect(codes(await member.send('PATCH', `/data/contact/${id}`, { name: 'X' }))).toEqual([
      400,
      'banned',
    ]);
    for (const api of [member, b.admin]) {
      const answer = await api.send('POST', '/data/contact', { firm: banned.id });
      expect(codes(answer)).toEqual([400, 'reference_not_found']);
    }
    await admin.ok('DELETE', `/data/contact/${id}`);
    await admin.ok('DELETE', `/data/firm/${banned.id}`);
  });

  it('freezes the lines of a record that is sent, and requires by two hops', async () => {
    const budget = await admin.create('budget', { limit: 2000 });
    const head = await member.create('head', { budget: budget.id });
    const line = { head: head.id, quantity: 1 };
    expect(codes(await member.send('POST', '/data/line', line))).toEqual([400, 'required']);
    const { id } = await member.create('line', { ...line, reason: 'Big' });
    await member.update('head', head.id, { sent: true });
    const { id: other } = await member.create('head', {});
    const moved = await member.send('PATCH', `/data/line/${id}`, { head: other, quantity: 2 });
    expect(codes(moved)).toEqual([400, 'read_only']);
    expect([
      codes(await member.send('POST', '/data/line', { ...line, reason: 'More' })),
      codes(await member.send('PATCH', `/data/line/${id}`, { quantity: 2 })),
      codes(await member.send('DELETE', `/data/line/${id}`)),
      codes(await member.send('PATCH', `/data/line/${id}`, { reason: 'Bigger' })),
    ]).toEqual([[400, 'frozen'], [400, 'read_only'], [400, 'frozen'], [200]]);
  });

  it('lets no record slip in while the one that its rule reads is changed', async () => {
    for (let round = 0; round < 4; round++) {
      const { id: poll } = await admin.create('poll', {});
      const vote = (size) =>
        member.send('POST', '/data/vote/createMany', Array(size).fill({ poll, weight: 1 }));
      const votes = [vote(40), vote(20), vote(1)];
      await votes[2];
      const closed = await admin.update('poll', poll, { closed: true });
      await Promise.all(votes);
      expect((await admin.read('poll', poll)).votes).toBe(closed.votes);
    }
  });

  it('holds a rule on a roll-up of a roll-up of a formula, against writes at once', async () => {
    const budget = await admin.create('budget', { limit: 100 });
    const heads = await member.createMany('head', Array(6).fill({ budget: budget.id }));
    const answers = await Promise.all(
      heads.map(({ id }) =>
        member.send('POST', '/data/line', { head: id, quantity: 3, price: 10.1 }),
      ),
    );
    expect(answers.map(codes).sort()).toEqual([
      ...Array(3).fill([201]),
      ...Array(3).fill([400, 'within']),
    ]);
    expect((await admin.read('budget', budget.id)).spent).toBe(90.9);
    const { id } = answers.find(({ status }) => status === 201).body.record;
    expect(codes(await member.send('PATCH', `/data/line/${id}`, { quantity: 4 }))).toEqual([
      400,
      'within',
    ]);
  });

  it('holds a rule on a roll-up behind a lookup, against writes at once and in one batch', async () => {
    const { id: course } = await admin.create('course', { seats: 5 });
    const booking = { course, people: 2 };
    expect(
      (await member.send('POST', '/data/booking/createMany', Array(3).fill(booking))).status,
    ).toBe(400);
    await Promise.all(
      Array.from({ length: 6 }, () => member.send('POST', '/data/booking', booking)),
    );
    expect((await admin.read('course', course)).taken).toBe(4);
  });

  it('opens rows, sets hooks and flows off, and fills templates', async () => {
    const reader = await app.member({ organizationId: a.id, sets: ['gold_only'] });
    const stream = await listen(app.url, reader, { object: 'note' });
    const other = await admin.create('note', { text: 'No', contact: ann.id });
    await admin.create('note', { text: 'Hi', contact: bob.id });
    expect(await reader.values('note', 'text')).toEqual(['Hi']);
    expect(await stream.until(1)).toMatchObject([{ record: { text: 'Hi' } }]);
    await admin.update('note', other.id, { text: 'Later' });
    expect(await admin.values('note', 'text')).toEqual(['Stamped', 'Hi']);
    await endedRuns(admin, 'greet', 2);
    expect(await admin.values('log', 'line')).toEqual(['Bob of Acme']);
  });

  it('tells a stream of records that a formula brings into its filter, as they were then', async () => {
    const { id: head } = await member.create('head', {});
    const stream = await listen(app.url, member, { object: 'line', ...where({ amount: 0.3 }) });
    await member.ok('POST', '/batch', {
      operations: [0.2, 0.1].map((price) => ({
        object: 'line',
        action: 'create',
        data: { head, quantity: 3, price },
      })),
    });
    expect(await stream.until(1)).toMatchObject([{ record: { price: 0.1, amount: 0.3 } }]);
  });
});

describe('a change of metadata', () => {
  const api = app.operator;
  const changed = async (name, change) => {
    const object = await api.item('object', name);
    return { ...object, fields: change(object.fields) };
  };
  const problemsOf = async (object) =>
    (await api.plan('PUT', `/meta/object/${object.name}?force=true`, object)).problems.map(
      ({ name, message }) => `${name}: ${message}`,
    );

  it.each([
    [{ ...text, expression: 'firm.name' }, /would not follow changes of "firm.name"/],
    [{ ...text, expression: 'firm_name' }, /would not follow changes of "firm.name"/],
    [{ ...text, backfill: 'firm.name' }, /A backfill does not follow lookups/],
    [formula('firm.nam'), /"firm" has no field "nam". Did you mean "name"/],
    [formula('owner_id.password'), /"sys_user" has no field "password"/],
    [formula('parent.name'), /"contact" has no field "parent"/],
    [formula('firm.margin == "high"'), /"==" does not take \(number, string\)/],
    [formula('firm.group.group.group.name'), /more than 3 lookups/],
  ])('refuses %j', async (extra, reason) => {
    const contact = await changed('contact', (fields) => ({ ...fields, extra }));
    expect(await problemsOf(contact)).toEqual([expect.stringMatching(reason)]);
  });

  it('refuses a rule on a roll-up that reads behind a lookup, at whatever level', async () => {
    const amount = formula('quantity * head.budget.limit');
    const line = await changed('line', (fields) => ({ ...fields, amount }));
    expect(await problemsOf(line)).toEqual([
      expect.stringMatching(/^budget: .* "spent", and would miss changes of "head.budget"/),
    ]);
  });

  it.each([
    ['firms.name', 1],
    ['firms[0].name', 1],
    ['firms.exists(each, each.name == "Acme")', 1],
    ['coalesce(firm, former_firm).name', 1],
    ['firms.exists(each, each == firm.group) && firm.group.name == "Acme"', 0],
  ])('warns where a field is asked of a mere id: %s', async (expression, count) => {
    const more = { firms: { ...to('firm'), multiple: true }, extra: formula(expression) };
    const contact = await changed('contact', (fields) => ({ ...fields, ...more }));
    const { warnings } = await api.plan('PUT', '/meta/object/contact', contact);
    expect(warnings.map(({ code }) => code)).toEqual(Array(count).fill('always_null'));
  });

  it('warns of a view that names no field behind a lookup', async () => {
    const view = { object: 'contact', config: { columns: ['firm.name', 'firm.nam'] } };
    expect((await api.plan('PUT', '/meta/view/contact.odd', view)).warnings).toMatchObject([
      { message: '"firm" has no field "nam". Did you mean "name"?' },
    ]);
  });

  it('refuses a circle through other objects, and a removal that breaks a path', async () => {
    const line = await changed('line', (fields) => ({ ...fields, amount: formula('head.total') }));
    expect(await problemsOf(line)).toContainEqual('line: "amount" is computed from itself.');
    const firm = await changed('firm', ({ tier, ...fields }) => fields);
    const holders = (await problemsOf(firm)).map((problem) => problem.split(':')[0]);
    expect(new Set(holders)).toEqual(new Set(['contact', 'contact.gold', 'greet', 'gold_only']));
  });

  it('carries paths along with renames at every hop at once, and back', async () => {
    const texts = async () =>
      JSON.stringify([
        (await api.item('object', 'contact')).validations,
        (await api.item('view', 'contact.gold')).config,
        (await api.item('flow', 'greet')).nodes,
        (await api.item('permission', 'gold_only')).rowLevelSecurity,
      ]);
    const before = await texts();
    const draft = (object) => api.save('object', object, `mode=draft&packageId=${ID}`);
    await draft(
      await changed('contact', ({ firm, ...fields }) => ({
        ...fields,
        company: { ...firm, renamedFrom: 'firm' },
      })),
    );
    await draft(
      await changed('firm', ({ tier, ...fields }) => ({
        ...fields,
        rank: {
          ...tier,
          renamedFrom: 'tier',
          options: [{ value: 'top', renamedFrom: 'gold' }, { value: 'banned' }],
        },
      })),
    );
    const { commitId, plan } = await api.ok('POST', `/packages/${ID}/publish-drafts`);
    expect(await texts()).toBe(
      before
        .replaceAll('firm.', 'company.')
        .replaceAll('.tier', '.rank')
        .replaceAll(/(?<=(== \\|"value":)")gold/g, 'top'),
    );
    expect(plan.access).toEqual([]);
    expect(await names(admin, where({ 'company.rank': 'top' }))).toBe('Bob');
    await api.revert(ID, commitId);
    expect(await texts()).toBe(before);
  });
});
