import Sqlite from 'better-sqlite3';
import { expect, it, vi } from 'vitest';
import { bootShared } from '../support/app.js';
import { twoTenants } from '../support/tenants.js';

const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'isolated' } });
const fields = {
  status: { type: 'text' },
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

it('gets a record, with its formula, roll-up and row rule, in one statement', async () => {
  // The token is looked up again after a change to identity data, so this waits until it is cached.
  await vi.waitFor(
    async () => expect(await queriesOf(() => a.member.read('item', id))).toHaveLength(1),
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
      const steps = app
        .sql(`explain query plan ${page.source}`, ...page.params)
        .map(({ detail }) => detail);
      expect(steps[0]).toMatch(/^SEARCH t0 USING INDEX \w+ \(organization_id=\?/);
      expect(steps.filter((step) => /SCAN|TEMP B-TREE/.test(step))).toEqual([]);
    }
  },
);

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
      .map(
        ({ source, params }) =>
          /\((.*)\)/.exec(app.sql(`explain query plan ${source}`, ...params)[0].detail)[1],
      );
    expect(seeks.map((seek) => seek.replace('<', '>'))).toEqual([
      'organization_id=? AND created_at=? AND id>?',
      'organization_id=? AND created_at>?',
    ]);
  },
);
