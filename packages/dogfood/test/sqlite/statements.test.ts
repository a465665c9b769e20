import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, it, onTestFinished, vi } from 'vitest';
import { bootShared } from '../support/app.js';
import { recordsOf } from '../support/files.js';
import { twoTenants } from '../support/tenants.js';

const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'isolated' } });
const fields = {
  status: { type: 'text' },
  email: { type: 'email', unique: true },
  parent: { type: 'tree' },
  label: { type: 'formula', expression: 'status + "!"' },
  children: { type: 'summary', summaryOperations: { object: 'item', function: 'count' } },
};
await app.operator.createPackage({
  id: 'com.test.statements',
  objects: [{ name: 'item', fields, indexes: [{ fields: ['status', 'created_at'] }] }],
  permissions: [
    {
      name: 'staff',
      objects: { item: { allowRead: true, allowCreate: true } },
      rowLevelSecurity: [{ object: 'item', using: 'status != "secret"' }],
    },
  ],
});
const { a } = await twoTenants(app, ['staff']);
const { id } = await a.member.create('item', {});

/** The queries that some work runs, apart from the poll. */
async function queriesOf(work) {
  const statement = Object.getPrototypeOf(new Sqlite(':memory:').prepare('select 1'));
  const spies = ['all', 'iterate'].map((method) => vi.spyOn(statement, method));
  await work();
  const queries = spies
    .flatMap(({ mock }) =>
      mock.contexts.map(({ source }, at) => ({
        source,
        params: mock.calls[at],
        order: mock.invocationCallOrder[at],
      })),
    )
    .sort((a, b) => a.order - b.order);
  for (const spy of spies) spy.mockRestore();
  return queries.filter(({ source }) => !source.includes('sys_environment'));
}

function openForPlans() {
  const database = new Sqlite(join(app.folder, 'data.db'), { readonly: true });
  onTestFinished(() => database.close());
  database.function('effort', (steps) => steps);
  database.function('run_offset', () => 0);
  return database;
}

/** The steps that find a page. Its roll-ups are worked out after those, for its rows alone. */
function stepsOf({ source, params }) {
  const database = openForPlans();
  const [page, ...steps] = database.prepare(`explain query plan ${source}`).all(...params);
  expect(page.detail).toMatch(/^(MATERIALIZE|CO-ROUTINE) page$/);
  const after = steps.filter(({ parent }) => parent === 0).map(({ detail }) => detail);
  expect(after.slice(0, 2)).toEqual([
    'SCAN page',
    expect.stringMatching(/^SEARCH t0 .*\(id=\?\)$/),
  ]);
  return steps.filter(({ parent }) => parent === page.id).map(({ detail }) => detail);
}

it('gets a record, with its formula, roll-up and row rule, in one statement', async () => {
  // The token is looked up again after a change to identity data, so this waits until it is cached.
  await vi.waitFor(
    async () => expect(await queriesOf(() => a.member.read('item', id))).toHaveLength(1),
    { timeout: 10_000 },
  );
});

it("lists a member's private records in one statement, where nothing is shared", async () => {
  await vi.waitFor(
    async () =>
      expect(await queriesOf(() => a.member.get('/data/item?count=false'))).toHaveLength(1),
    { timeout: 10_000 },
  );
});

it.each(['top=25', 'top=25&sort=-created_at', 'top=25&status=open'])(
  "reads a tenant's page (%s) in the order of an index that starts with the organization",
  async (query) => {
    for (const who of [a.admin, a.member]) {
      const page = (await queriesOf(() => who.get(`/data/item?${query}`))).find(({ source }) =>
        source.includes('from `item` t0'),
      );
      const steps = stepsOf(page);
      expect(steps.find((step) => step.includes(' t0 '))).toMatch(
        /^SEARCH t0 USING (COVERING )?INDEX \w+ \(organization_id=\?/,
      );
      expect(steps.filter((step) => /SCAN|TEMP B-TREE/.test(step))).toEqual([]);
    }
  },
);

it('finds the lists that hold a deleted record without a scan', async () => {
  await app.operator.createPackage({
    id: 'com.test.lists',
    objects: [
      { name: 'tag', fields: {} },
      { name: 'post', fields: { tags: { type: 'lookup', reference: 'tag', multiple: true } } },
    ],
  });
  const tags = (await a.admin.createMany('tag', Array(8).fill({}))).map((tag) => tag.id);
  const post = await a.admin.create('post', { tags: [tags[0], tags[1], tags[7]] });
  const remove = (id) => ({ object: 'tag', action: 'delete', id });
  const database = openForPlans();
  const stepsAt = async (operations) =>
    (await queriesOf(() => a.admin.ok('POST', '/batch', { operations })))
      .filter(({ source }) => /`(post|sys_list_member)`/.test(source))
      .map(
        ({ source, params }) =>
          database.prepare(`explain query plan ${source}`).get(...params).detail,
      );
  const byKey = expect.stringMatching(/^SEARCH .*\((target_)?id=\?\)$/);

  expect(await stepsAt([remove(tags[2])])).toEqual([byKey]);
  for (const step of await stepsAt(tags.slice(0, 2).map(remove))) expect(step).toEqual(byKey);
  expect((await a.admin.read('post', post.id)).tags).toEqual([tags[7]]);
  const gain = { object: 'post', action: 'update', id: post.id, data: { tags: tags.slice(5) } };
  await stepsAt([gain, remove(tags[5]), remove(tags[6])]);
  expect((await a.admin.read('post', post.id)).tags).toEqual([tags[7]]);
});

it.each(['', '&sort=-created_at'])(
  'seeks to a cursor among ties, and does not walk there (%s)',
  async (sort) => {
    await a.member.createMany('item', [{}, {}]);
    const { nextCursor } = await a.admin.get(`/data/item?top=1${sort}`);
    const queries = await queriesOf(() =>
      a.admin.get(`/data/item?count=false&cursor=${nextCursor}${sort}`),
    );
    const seeks = queries
      .filter(({ source }) => source.includes('from `item` t0'))
      .map((query) => /\((.*)\)/.exec(stepsOf(query)[0])[1]);
    expect(seeks.map((seek) => seek.replace('<', '>'))).toEqual([
      'organization_id=? AND created_at=? AND id>?',
      'organization_id=? AND created_at>?',
    ]);
  },
);

it("looks only at one organization's stored answers when a record is erased", async () => {
  const gone = await a.admin.create('item', {});
  await a.admin.ok('DELETE', `/data/item/${gone.id}`);
  const queries = await queriesOf(() => a.admin.ok('DELETE', `/trash/item/${gone.id}`));
  const { source, params } = queries.find((query) => query.source.includes('`sys_receipt` t0'));
  expect(
    openForPlans()
      .prepare(`explain query plan ${source}`)
      .all(...params),
  ).toMatchObject([{ detail: expect.stringMatching(/^SEARCH t0 .*\(organization_id=\?\)$/) }]);
});

it('finds email addresses by their index, in a filter and for an import', async () => {
  const queries = await queriesOf(async () => {
    await a.admin.query('item', { where: { email: 'A@x.example' }, count: false });
    await a.admin.query('item', { where: { email: { $startsWith: 'A@' } }, count: false });
    await recordsOf(app, a.admin, 'item').import('email\na@x.example\nb@x.example', {
      matchFields: ['email'],
      dryRun: true,
    });
  });
  const database = openForPlans();
  const plans = queries
    .filter(({ source }) => source.includes('collate nocase'))
    .map(({ source, params }) =>
      JSON.stringify(database.prepare(`explain query plan ${source}`).all(...params)),
    );
  expect(plans.length).toBeGreaterThan(2);
  for (const plan of plans) expect(plan).toMatch(/organization_id=\? AND email[=>]/);
});

it('finds a page in natural order by indexes, and its records by their ids', async () => {
  await a.admin.createMany('item', Array(30).fill({ status: 'sorted' }));
  const queries = await queriesOf(() =>
    a.admin.get('/data/item?sort=email&collation=natural&select=email'),
  );
  const database = openForPlans();
  const plans = queries
    .filter(({ source }) => source.includes('from `item` t0'))
    .map(({ source, params }) =>
      database
        .prepare(`explain query plan ${source}`)
        .all(...params)
        .map(({ detail }) => detail),
    );
  expect(plans).toEqual([
    [expect.stringMatching(/^SEARCH .*\(organization_id=\?\)$/)],
    [expect.stringMatching(/^SEARCH .*\(id=\?\)$/)],
  ]);
});
