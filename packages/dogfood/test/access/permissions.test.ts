import { describe, expect, it } from 'vitest';
import { boot, bootShared } from '../support/app.js';

const text = { type: 'text' };
const CRUD = { allowRead: true, allowCreate: true, allowEdit: true, allowDelete: true };
const DENIED = '403 PERMISSION_DENIED';
const MISSING = '404 RECORD_NOT_FOUND';

describe('sharing models', async () => {
  const app = await bootShared();
  const models = ['private', 'public_read', 'public_read_write'];
  const objects = models.flatMap((name) => [
    { name, sharingModel: name, fields: { name: text } },
    {
      name: `${name}_child`,
      sharingModel: 'controlled_by_parent',
      fields: { name: text, parent: { type: 'master_detail', reference: name } },
    },
  ]);
  const permissions = [
    { name: 'crud', objects: { '*': CRUD } },
    { name: 'view_all', objects: { private: { viewAllRecords: true } } },
    { name: 'modify_all', objects: { private: { modifyAllRecords: true, allowTransfer: true } } },
  ];
  await app.operator.createPackage({ id: 'com.test.sharing', objects, permissions });
  const [owner, other, stranger] = [
    await app.member({ sets: ['crud'] }),
    await app.member({ sets: ['crud'] }),
    await app.member(),
  ];
  const verdicts = async (who, path) => [
    await who.verdict('GET', path),
    await who.verdict('PATCH', path, { name: 'x' }),
    await who.verdict('DELETE', path),
  ];

  it.each([
    ['private', [MISSING, MISSING, MISSING], '400 VALIDATION_FAILED'],
    ['public_read', ['200', DENIED, DENIED], DENIED],
    ['public_read_write', ['200', '200', '200'], '201'],
  ])(
    "opens another's %s record and its children as far as the model says",
    async (object, expected, onAddChild) => {
      const { id } = await owner.create(object, {});
      const child = await owner.create(`${object}_child`, { parent: id });
      for (const [at, operation] of ['read', 'update', 'delete'].entries()) {
        expect(
          (await other.ok('POST', '/security/explain', { object, operation, recordId: id }))
            .allowed,
        ).toBe(expected[at] === '200');
      }
      expect(await verdicts(stranger, `/data/${object}/${id}`)).toEqual([DENIED, DENIED, DENIED]);
      expect(await other.verdict('POST', `/data/${object}_child`, { parent: id })).toBe(onAddChild);
      expect(await verdicts(other, `/data/${object}_child/${child.id}`)).toEqual(expected);
      expect(await verdicts(other, `/data/${object}/${id}`)).toEqual(expected);
    },
  );

  it('lifts sharing for viewAllRecords and modifyAllRecords, and moves an owner only with allowTransfer', async () => {
    const { id } = await owner.create('private', {});
    const path = `/data/private/${id}`;
    expect(await verdicts(await app.member({ sets: ['crud', 'view_all'] }), path)).toEqual([
      '200',
      DENIED,
      DENIED,
    ]);
    expect(await owner.verdict('PATCH', path, { owner_id: other.id })).toBe(DENIED);
    expect(await owner.verdict('POST', '/data/private', { owner_id: other.id })).toBe(DENIED);
    await (
      await app.member({ sets: ['modify_all'] })
    ).update('private', id, { owner_id: other.id });
    expect([await owner.verdict('GET', path), await other.verdict('GET', path)]).toEqual([
      MISSING,
      '200',
    ]);
  });
});

describe('row rules and hidden fields', async () => {
  const app = await bootShared();
  const api = app.operator;
  const open = { sharingModel: 'public_read_write' };
  const sum = (field) => ({
    type: 'summary',
    summaryOperations: { object: 'task', function: 'sum', field },
  });
  await api.createPackage({
    id: 'com.test.rules',
    objects: [
      {
        ...open,
        name: 'project',
        fields: {
          hours: sum('hours'),
          spent: sum('cost'),
          lead: { type: 'lookup', reference: 'task' },
        },
      },
      {
        ...open,
        name: 'task',
        fields: {
          name: text,
          assignee: text,
          secret: text,
          fixed: text,
          hours: { type: 'number' },
          cost: { type: 'currency' },
          gross: { type: 'formula', expression: 'cost * 2' },
          copied: { type: 'currency', expression: 'gross' },
          project: { type: 'lookup', reference: 'project', deleteBehavior: 'cascade' },
        },
      },
    ],
    permissions: [
      {
        name: 'worker',
        objects: { task: CRUD, project: CRUD },
        fields: {
          'task.cost': { readable: false },
          'task.secret': { readable: false },
          'task.fixed': { readable: true, editable: false },
        },
        rowLevelSecurity: [
          {
            name: 'mine',
            object: 'task',
            operation: 'all',
            using: 'assignee == current_user.email',
          },
          {
            name: 'small',
            object: 'task',
            operation: 'select',
            using: 'hours < 2',
            positions: ['helper'],
          },
          { name: 'off', object: 'task', using: 'true', enabled: false },
        ],
      },
      { name: 'accountant', fields: { 'task.cost': { readable: true } } },
    ],
    positions: [{ name: 'helper' }],
  });
  const worker = await app.member({ sets: ['worker'] });
  const project = await api.create('project', {});
  const [mine, theirs] = await api.createMany('task', [
    {
      name: 'mine',
      assignee: worker.email,
      hours: 5,
      cost: 10,
      secret: 'needle',
      fixed: 'f',
      project: project.id,
    },
    { name: 'theirs', assignee: 'someone', hours: 1, cost: 20, project: project.id },
  ]);
  await api.update('project', project.id, { lead: theirs.id });

  it('applies a row rule in lists, counts, aggregates, expands and bulk writes, and not in roll-ups', async () => {
    expect(await worker.get('/data/task?top=0')).toMatchObject({ total: 1 });
    expect(
      await worker.values('task', 'name', {
        where: { $or: [{ id: theirs.id }, { $not: { id: theirs.id } }] },
      }),
    ).toEqual(['mine']);
    expect(
      await worker.query('task', {
        aggregations: [{ function: 'sum', field: 'hours', alias: 'n' }],
      }),
    ).toEqual([{ n: 5 }]);
    expect(await worker.read('project', project.id, 'expand=lead')).toMatchObject({
      hours: 6,
      lead: theirs.id,
    });
    expect(await worker.query('project', { where: { hours: 5 } })).toEqual([]);
    expect(
      (await worker.ok('POST', '/data/task/deleteMany', { ids: [theirs.id] })).results[0].errors[0]
        .code,
    ).toBe('RECORD_NOT_FOUND');
    expect(await worker.verdict('DELETE', `/data/project/${project.id}`)).toBe(DENIED);
    expect(await api.query('task')).toHaveLength(2);
  });

  it('checks what a write would leave behind', async () => {
    expect(await worker.verdict('POST', '/data/task', { assignee: 'someone' })).toBe(DENIED);
    expect(await worker.verdict('PATCH', `/data/task/${mine.id}`, { assignee: 'someone' })).toBe(
      DENIED,
    );
    expect(await api.values('task', 'assignee')).toEqual([worker.email, 'someone']);
  });

  it('adds up rules, each for its positions and its operation', async () => {
    const helper = await app.member({ sets: ['worker'] });
    expect(await helper.query('task')).toEqual([]);
    await api.create('sys_user_position', { user_id: helper.id, position: 'helper' });
    expect(await helper.values('task', 'name')).toEqual(['theirs']);
    expect(
      await helper.verdict('PATCH', `/data/task/${theirs.id}`, { assignee: helper.email }),
    ).toBe(DENIED);
  });

  it('leaves hidden fields, and all that is computed from them, out of every answer', async () => {
    const answers = [
      await worker.read('task', mine.id),
      await worker.update('task', mine.id, { fixed: 'f' }),
      (await worker.item('object', 'task')).fields,
    ];
    for (const answer of answers) {
      expect(
        Object.keys(answer).filter((name) =>
          ['name', 'cost', 'secret', 'gross', 'copied'].includes(name),
        ),
      ).toEqual(['name']);
    }
    expect(await worker.read('project', project.id)).not.toHaveProperty('spent');
    expect([
      await worker.query('task', { search: 'needle' }),
      await api.values('task', 'name', { search: 'needle' }),
    ]).toEqual([[], ['mine']]);
  });

  it.each([
    ['task', { where: { $or: [{ name: 'x' }, { $not: { cost: { $gt: 1 } } }] } }],
    ['task', { where: { gross: 20 } }],
    ['task', { fields: ['copied'] }],
    ['task', { orderBy: [{ field: 'cost' }] }],
    ['task', { groupBy: ['secret'] }],
    ['task', { aggregations: [{ function: 'sum', field: 'cost', alias: 'n' }] }],
    ['project', { where: { spent: { $gt: 0 } } }],
    ['project', { expand: { lead: { fields: ['cost'] } } }],
  ])('refuses a query of %s that names a hidden field: %j', async (object, query) => {
    expect(await worker.verdict('POST', `/data/${object}/query`, query)).toBe(DENIED);
  });

  it('refuses a write to a hidden or fixed field, even of the value that a hidden one has', async () => {
    for (const data of [{ cost: 10 }, { cost: 11 }, { fixed: 'g' }]) {
      expect(await worker.verdict('PATCH', `/data/task/${mine.id}`, data)).toBe(DENIED);
    }
  });

  it('lets the most permissive set win, and tells the caller so', async () => {
    const both = await app.member({ sets: ['worker', 'accountant'] });
    expect(await both.get('/auth/me/permissions')).toMatchObject({
      posture: 'MEMBER',
      permissionSets: ['accountant', 'worker'],
      objects: { task: { allowRead: true, allowTransfer: false } },
      fields: {
        'task.cost': { readable: true, editable: false },
        'task.secret': { readable: false, editable: false },
      },
    });
  });

  it('explains a refusal layer by layer, for others only to those who manage users', async () => {
    const question = { object: 'task', operation: 'read', recordId: theirs.id, userId: worker.id };
    const { allowed, layers } = await api.ok('POST', '/security/explain', question);
    expect([allowed, layers.map(({ layer, verdict }) => `${layer} ${verdict}`)]).toEqual([
      false,
      ['object grants', 'wall grants', 'sharing grants', 'rows denies', 'fields narrows'],
    ]);
    expect(await (await app.member()).verdict('POST', '/security/explain', question)).toBe(DENIED);
    const asked = (recordId) => worker.ok('POST', '/security/explain', { ...question, recordId });
    expect(await asked(theirs.id)).toEqual(await asked('nothing'));
  });

  it('shows members only the metadata that they may use', async () => {
    const stranger = await app.member();
    expect([
      (await stranger.get('/meta/object')).items,
      (await stranger.get('/meta/permission')).items,
    ]).toEqual([[], []]);
    expect(await stranger.verdict('GET', '/meta/object/task')).toBe('404 RESOURCE_NOT_FOUND');
    for (const path of ['/meta/flow', '/meta/seed', '/meta/object/task?state=draft']) {
      expect(await worker.verdict('GET', path)).toBe(DENIED);
    }
  });
});

it('gives, for each kind of row rule, the records that the expression itself is true for', async () => {
  const app = await boot();
  const rules = [
    'n > 1',
    '1 >= n',
    'n != 2',
    '!(n < 2)',
    'n == m',
    'n != m',
    'n < m',
    'n == null',
    'n in [1, null]',
    'flag',
    '!flag',
    'has(record.s)',
    'isBlank(s)',
    's.startsWith("a")',
    's.contains("B")',
    '"x" in tags',
    'day < today()',
    'day >= now()',
    'day == today()',
    'at > daysAgo(1)',
    'at < "2021-01-01"',
    'flag ? n > 1 : s == ""',
    '"boss" in current_user.positions || n == 1',
    'owner_id != current_user.id && n == 2',
    'n == (current_user.name != "" ? int(current_user.name) : 0)',
  ];
  const fields = {
    n: { type: 'number' },
    m: { type: 'number' },
    s: text,
    flag: { type: 'boolean' },
    tags: { type: 'tags' },
    day: { type: 'date' },
    at: { type: 'datetime' },
  };
  const formulas = Object.fromEntries(
    rules.map((expression, at) => [`rule_${at}`, { type: 'formula', expression }]),
  );
  const set = (using) => ({
    name: 'ruled',
    isDefault: true,
    objects: { row: { viewAllRecords: true } },
    rowLevelSecurity: [{ object: 'row', using }],
  });
  await app.operator.createPackage({
    id: 'com.test.rows',
    objects: [{ name: 'row', fields: { ...fields, ...formulas } }],
    permissions: [set('true')],
  });
  const now = new Date().toISOString();
  await app.operator.createMany('row', [
    {},
    { n: 1, m: 2, s: 'aB', flag: true, tags: ['x'], day: '2020-01-01', at: '2020-01-01' },
    { n: 2, m: 2, s: '', flag: false, tags: [], day: now, at: now },
    { n: 3, s: 'Ab', flag: true, tags: ['y'], day: '2999-01-01' },
  ]);
  const member = await app.member();
  const all = await member.query('row');
  for (const [at, rule] of rules.entries()) {
    await app.operator.save('permission', set(rule));
    expect([rule, await member.values('row', 'id')]).toEqual([
      rule,
      all.filter((record) => record[`rule_${at}`] === true).map(({ id }) => id),
    ]);
  }
});
