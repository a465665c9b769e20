import { pino } from 'pino';
import { expect, it } from 'vitest';
import { agentWith, keyOf } from '../support/agents.js';
import { bootShared } from '../support/app.js';
import { twoTenants } from '../support/tenants.js';

const logged = [];
const logger = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'isolated' }, logger });
const ALL = { allowRead: true, allowCreate: true, allowEdit: true, allowDelete: true };
const packageId = 'com.test.shop';
await app.operator.createPackage({
  id: packageId,
  objects: [
    { name: 'shop_firm', label: 'Firm', fields: { name: { type: 'text' } } },
    {
      name: 'shop_order',
      validations: [
        { type: 'script', name: 'cap', condition: 'amount > 900', message: 'Too much.' },
        {
          type: 'script',
          name: 'risk',
          condition: 'amount > 90 &&\nmargin == "thin"',
          message: 'Ask first.',
        },
      ],
      fields: {
        name: { type: 'text', required: true },
        notes: { type: 'textarea' },
        amount: { type: 'number' },
        margin: { type: 'select', options: [{ value: 'thin' }] },
        day: { type: 'date' },
        firm: { type: 'lookup', reference: 'shop_firm' },
        state: {
          type: 'select',
          options: [{ value: 'open', label: 'Open', default: true }, { value: 'done' }],
        },
      },
    },
  ],
  actions: [
    {
      name: 'audit',
      objectName: 'shop_order',
      requiredPermissions: ['manage_metadata'],
      body: { language: 'js', source: 'return 1;' },
    },
    {
      name: 'recount',
      objectName: 'shop_firm',
      runAs: 'system',
      body: { language: 'js', source: 'return 1;' },
    },
    {
      name: 'finish',
      objectName: 'shop_order',
      visible: 'record.state == "open"',
      body: {
        language: 'js',
        capabilities: ['api.write'],
        source: "await ctx.api.object(ctx.object).update({ id: ctx.recordId, state: 'done' });",
      },
    },
  ],
  permissions: [
    {
      name: 'clerk',
      objects: { shop_firm: ALL, shop_order: ALL },
      fields: { 'shop_order.margin': { readable: false } },
    },
    { name: 'looker', objects: { shop_firm: { allowRead: true } } },
  ],
});
const { a, b } = await twoTenants(app, ['clerk']);
const RECORDS = ['records:read', 'records:write'];
const agentOf = async (user, scopes = RECORDS, more) =>
  agentWith(app, await keyOf(user, scopes, more));
const object = 'shop_order';

it('lists the tools that the scopes and the rights allow, and the dispatcher refuses the others', async () => {
  const { tools } = await (await agentWith(app, app.operator.token)).client.listTools();
  expect(tools.length).toBeLessThanOrEqual(30);
  const inputs = {
    object,
    id: 'x',
    name: 'x',
    changeId: 'x',
    commitId: 'x',
    digest: 'x',
    data: {},
    item: {},
  };
  Object.assign(inputs, {
    packageId,
    type: 'object',
    operations: [{ action: 'delete', object, id: 'x' }],
  });
  const listed = {};
  for (const scope of [
    ...RECORDS,
    'metadata:read',
    'metadata:plan',
    'metadata:draft',
    'metadata:publish',
  ]) {
    const agent = await agentOf(app.operator, [scope]);
    listed[scope] = await agent.tools();
    const admitted = [];
    for (const { name, inputSchema } of tools) {
      const keys = [...(inputSchema.required ?? []), ...(name === 'list_metadata' ? ['type'] : [])];
      const input = Object.fromEntries(keys.map((key) => [key, inputs[key]]));
      const { content } = await agent.client.callTool({ name, arguments: input });
      if (!/scope.*Ask the user/.test(content[0].text)) admitted.push(name);
    }
    expect([scope, admitted]).toEqual([scope, listed[scope]]);
  }
  const writing = tools.filter((tool) => !tool.annotations.readOnlyHint).map(({ name }) => name);
  const writesOf = (names) => names.filter((name) => writing.includes(name));
  expect(writesOf([...listed['records:read'], ...listed['metadata:plan']])).toEqual([]);
  expect(writesOf(listed['metadata:draft'])).toEqual(['save_draft', 'discard_drafts']);
  expect(listed['metadata:draft']).not.toContain('query_records');

  const looker = await agentOf(
    await app.member({ organizationId: a.id, sets: ['looker'] }),
    undefined,
  );
  expect(writesOf(await looker.tools())).toEqual(['run_action']);
  expect((await looker.ok('list_objects')).objects).toMatchObject([
    { name: 'shop_firm', can: ['read'] },
    { name: 'sys_user' },
  ]);
  const clerk = await agentWith(app, a.member.token);
  expect(await clerk.tools()).not.toContain('plan_drafts');
  expect(await clerk.refusal('plan_drafts', { packageId })).toMatch(/manage_metadata/);
  const narrow = await agentOf(a.member, RECORDS, { objects: ['shop_firm'] });
  expect((await narrow.ok('list_objects')).objects.at(-1)).toEqual({ name: 'sys_user', can: [] });
  const firm = { object: 'shop_firm' };
  expect((await clerk.ok('describe_object', firm)).actions).toEqual(['recount']);
  expect((await narrow.ok('describe_object', firm)).actions).toEqual([]);
  expect(await narrow.refusal('describe_object', { object })).toMatch(/^OBJECT_NOT_FOUND/);
  expect(await narrow.refusal('query_records', { object })).toMatch(/^PERMISSION_DENIED/);
});

it('writes once, reads, runs an action and undoes, all within its tenant', async () => {
  const [agent, stranger] = [await agentOf(a.member), await agentOf(b.member)];
  const described = await agent.ok('describe_object', { object });
  expect(described).toMatchObject({
    actions: ['finish'],
    fields: { firm: { reference: 'shop_firm' } },
  });
  expect(described.fields).not.toHaveProperty('margin');
  expect(described.validations).toEqual([
    expect.objectContaining({ condition: 'amount > 900' }),
    { name: 'risk', message: 'Ask first.' },
  ]);

  const { ids } = await agent.ok('write_records', {
    operations: [
      { action: 'create', object: 'shop_firm', id: null, data: { name: 'Acme' } },
      {
        action: 'create',
        object,
        data: { name: 'A', amount: 5, day: '2030-01-31', firm: { $ref: 0 } },
      },
    ],
  });
  const create = {
    object,
    data: { name: 'B', amount: 7, day: '2030-02-01' },
    idempotencyKey: 'k1',
  };
  const made = await agent.ok('create_record', create);
  expect(await agent.ok('create_record', create)).toEqual(made);
  const { id } = made;
  expect(logged).toContainEqual(
    expect.objectContaining({ method: 'POST', path: `/api/v1/data/${object}`, status: 201 }),
  );

  const found = await agent.ok('query_records', {
    object,
    where: '{"amount":{"gte":5}}',
    sort: { amount: 'desc' },
    top: '1',
    fields: 'name',
    search: null,
    skip: '',
  });
  expect(found).toMatchObject({ records: [{ id, name: 'B' }], total: 2, hasMore: true });
  const sums = {
    object,
    groupBy: ['day:month', 'firm'],
    aggregations: [{ function: 'sum', field: 'amount', alias: null }],
    sort: 'day:month',
    top: 1,
  };
  expect(await agent.ok('aggregate_records', sums)).toMatchObject({
    overall: { sum_amount: 12 },
    groups: [{ day: '2030-01', firm: { id: ids[0], name: 'Acme' }, sum_amount: 5 }],
    note: expect.stringMatching(/1 of 2 groups.*skip: 1/),
  });

  const edit = { object, id, data: { amount: 8 }, ifUpdatedAt: made.record.updated_at };
  const { changeId } = await agent.ok('update_record', edit);
  expect(await agent.refusal('update_record', edit)).toMatch(/^CONCURRENT_UPDATE/);
  expect((await agent.ok('list_actions', { object, id })).actions).toMatchObject([
    { name: 'finish', state: 'enabled' },
  ]);
  await agent.ok('run_action', { object, id, name: 'finish' });

  expect((await stranger.ok('aggregate_records', { object })).overall).toEqual({ count: 0 });
  expect(await stranger.refusal('get_record', { object, id })).toMatch(/^RECORD_NOT_FOUND/);
  expect(await stranger.refusal('undo_change', { changeId })).toMatch(/^CHANGE_NOT_FOUND/);

  expect((await agent.ok('get_change', { changeId })).change.key).toMatchObject({
    name: 'Assistant',
  });
  const { plan } = await agent.ok('undo_change', { changeId, dryRun: true });
  await agent.ok('undo_change', { changeId, digest: plan.digest });
  expect((await agent.ok('get_record', { object, id })).record).toMatchObject({
    amount: 7,
    state: 'done',
  });
  expect((await agent.ok('record_history', { object, id })).entries).toHaveLength(4);

  await agent.ok('delete_record', { object, id, dryRun: true });
  const deleted = await agent.ok('delete_record', { object, id });
  expect((await agent.ok('list_changes', { top: 1 })).changes).toMatchObject([
    { id: deleted.changeId },
  ]);
  expect((await agent.ok('list_trash', { object })).records).toMatchObject([{ id }]);
  expect((await agent.ok('restore_record', { object, id })).record.name).toBe('B');
});

it('says how to correct a call', async () => {
  const agent = await agentOf(a.member);
  for (const [tool, input, words] of [
    ['query_records', { object: 'Firms' }, /Use one of: shop_firm\./],
    ['aggregate_records', { object: 'Firm' }, /Use one of: shop_firm\./],
    ['query_records', { object, filtre: {} }, /Did you mean "filter"/],
    ['query_records', { object, filter: { amuont: 1 } }, /Did you mean "amount"/],
    ['query_records', { object, sort: 'title' }, /Its fields are: name, notes, amount, day,/],
    ['query_records', { object, filter: { name: { $regex: 'a' } } }, /\$startsWith/],
    ['query_records', { object, filter: 'amount > 1' }, /no SQL.*\$gte/],
    ['aggregate_records', { object, filter: { state: { ne: 'Open' } } }, /one of: open, done\./],
    [
      'query_records',
      { object: 'shop_firm', filter: { [object]: { $some: { state: 'x' } } } },
      /one of: open/,
    ],
    ['query_records', { object, filter: { margin: 'x' } }, /^PERMISSION_DENIED (?!.*thin)/],
    ['create_record', { object, data: { state: 'x' } }, /must be one of: open, done/],
    ['list_actions', { object, id: 'O-1' }, /Find it with query_records/],
    ['save_draft', { packageId, type: 'object', name: 'x', item: {} }, /"metadata:/],
  ]) {
    expect(await agent.refusal(tool, input)).toMatch(words);
  }
  const byName = await agent.ok('query_records', { object, filter: { firm: 'Acme' } });
  expect(byName.warning).toMatch(/"firm\.name"/);
  const mine = await agent.ok('query_records', { object, filter: { owner_id: 'me' } });
  expect(mine.warning).toMatch(/holds ids/);
  await expect(agent.ok('query_record')).rejects.toThrow(/Did you mean "query_records"/);
});

it('ends a large page early, skips no record, and gives a long text in parts', async () => {
  const notes = 'Grüße 😀 '.repeat(6000);
  const rows = Array.from({ length: 25 }, (_, at) => ({
    name: `N${at}`,
    notes: at === 3 ? notes : notes.slice(0, 2700),
  }));
  const made = await b.member.createMany(object, rows);
  const agent = await agentOf(b.member);
  const names = [];
  for (let cursor, hasMore = true; hasMore;) {
    const page = await agent.ok('query_records', { object, sort: 'name', top: 25, cursor });
    expect([page.total, /^Only \d+ records fit/.test(page.note)]).toEqual([25, page.hasMore]);
    names.push(...page.records.map(({ name }) => name));
    ({ nextCursor: cursor, hasMore } = page);
  }
  expect(names).toEqual(rows.map(({ name }) => name));

  const target = { object, id: made[3].id };
  const { record } = await agent.ok('get_record', target);
  let [text, piece] = ['', record.notes];
  while (piece.$cut) {
    text += piece.start;
    piece = (await agent.ok('get_record', { ...target, part: /part: "(.*)"/.exec(piece.$cut)[1] }))
      .value;
  }
  expect(text + piece).toBe(notes);
  expect(await agent.refusal('update_record', { ...target, data: record })).toMatch(
    /only part of a value/,
  );
});

it('drafts and plans with one key, and publishes just that plan with another', async () => {
  const [drafter, publisher] = [
    await agentOf(app.operator, ['metadata:draft']),
    await agentOf(app.operator, ['metadata:publish']),
  ];
  await app.operator.create('shop_firm', { name: 'Secret Ltd' });
  const firm = { packageId, type: 'object', name: 'shop_firm' };
  const save = (item, more) => drafter.ok('save_draft', { ...firm, item, ...more });
  expect(drafter.client.getInstructions()).toMatch(/You cannot publish/);
  expect(
    (await drafter.ok('describe_metadata_type', { type: 'object' })).schema.required,
  ).toContain('fields');
  expect(
    await drafter.refusal('save_draft', { ...firm, packageId: 'com.test.new', item: {} }),
  ).toContain(`ask the user to open ${app.url}/packages`);
  expect(
    await drafter.refusal('save_draft', { ...firm, item: { fields: { a: { type: 'integer' } } } }),
  ).toMatch(/is not a field type\. The types are: text/);

  await save({ fields: { boss: { type: 'lookup', reference: 'nobody' } } }, { merge: true });
  expect((await drafter.ok('plan_drafts', { packageId })).next).toMatch(/cannot be published/);
  await save({ fields: { boss: null, city: { type: 'text' } } }, { merge: true });
  const { state, item } = await drafter.ok('get_metadata', { type: 'object', name: 'shop_firm' });
  expect([state, Object.keys(item.fields)]).toEqual(['draft', ['name', 'city']]);
  const first = await drafter.ok('plan_drafts', { packageId });
  const { digest } = first.plan;
  expect(first.reviewUrl).toBe(`${app.url}/packages/${packageId}/review?plan=${digest}`);
  expect(await drafter.refusal('publish_drafts', { packageId, digest })).toMatch(
    /"metadata:publish"/,
  );

  await save({ fields: { city: { type: 'text' } } });
  expect(await publisher.refusal('publish_drafts', { packageId, digest, force: true })).toMatch(
    /^METADATA_CONFLICT/,
  );
  const second = await drafter.ok('plan_drafts', { packageId });
  expect(second.next).toMatch(/hides or overwrites/);
  expect(JSON.stringify(second)).not.toContain('Secret Ltd');
  const publish = { packageId, digest: second.plan.digest };
  expect(await publisher.refusal('publish_drafts', publish)).toMatch(
    /^DESTRUCTIVE_CHANGE.*force: true/,
  );
  const { commitId } = await publisher.ok('publish_drafts', { ...publish, force: true });
  expect((await app.operator.query('shop_firm'))[0]).not.toHaveProperty('name');
  await publisher.ok('revert_commit', { packageId, commitId });
  expect(await app.operator.values('shop_firm', 'name')).toEqual(['Secret Ltd']);

  await publisher.ok('create_package', { packageId: 'com.test.new' });
  await save({ label: 'Company' }, { merge: true });
  expect(await drafter.ok('discard_drafts', { ...firm, packageId: 'com.test.new' })).toEqual({
    discarded: [],
  });
  expect((await drafter.ok('discard_drafts', firm)).discarded).toHaveLength(1);

  const path = `/meta/object/shop_firm?package=${packageId}&mode=draft`;
  await app.operator.ok('PUT', path, { fields: { by_hand: { type: 'text' } } });
  for (const [tool, input] of [
    ['save_draft', { ...firm, item }],
    ['discard_drafts', firm],
    ['discard_drafts', { packageId }],
  ]) {
    expect(await drafter.refusal(tool, input)).toMatch(/someone else has saved.*force: true/);
  }
  await save({ label: 'Company' }, { merge: true, force: true });
  const merged = await drafter.ok('get_metadata', { type: 'object', name: 'shop_firm' });
  expect(merged.item).toMatchObject({ label: 'Company', fields: { by_hand: {} } });
  await publisher.ok('discard_drafts', { packageId, force: true });
  expect(await drafter.ok('list_drafts')).toEqual({ drafts: [] });
});
