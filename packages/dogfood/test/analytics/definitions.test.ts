import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import {
  DEAL,
  figures,
  FIRM,
  OVERVIEW,
  PIPELINE,
  QUERY,
  queryBody,
  SALES,
} from '../support/sales.js';
import { twoTenants } from '../support/tenants.js';

const ID = 'com.test.sales';
const PACKAGE = {
  id: ID,
  objects: [FIRM, DEAL],
  datasets: [SALES],
  reports: [PIPELINE],
  dashboards: [OVERVIEW],
};

/** The places that a refused change names. */
async function faults(api, method, path, body?) {
  const { status, details } = await api.send(method, path, body);
  expect(status).toBe(422);
  return details.issues.map(({ name, path: place }) => `${name} ${place}`).sort();
}

it('follows renames and their undoing, and refuses what would break a figure', async () => {
  const app = await boot();
  const api = app.operator;
  // A filter need not fit the widgets that it leaves out.
  const aimed = {
    ...OVERVIEW,
    name: 'aimed',
    globalFilters: [{ field: 'x', targetWidgets: ['other'] }],
  };
  const manifest = { version: '1.0.0', ...PACKAGE, dashboards: [OVERVIEW, aimed] };
  expect((await api.plan('POST', '/packages', { manifest })).warnings).toEqual([]);
  await api.createPackage(PACKAGE);
  const firm = await api.create('firm', { industry: 'tech' });
  await api.create('deal', { stage: 'won', amount: 5, firm: firm.id });
  const saving = (type, item) => faults(api, 'PUT', `/meta/${type}/${item.name}?force=true`, item);
  const without = (fields, name) =>
    Object.fromEntries(Object.entries(fields).filter(([key]) => key !== name));

  expect(await saving('object', { ...DEAL, fields: without(DEAL.fields, 'signed') })).toEqual([
    'overview dateRange.field',
    'overview widgets.0.filter.signed',
    'sales dimensions.4.field',
  ]);
  expect(
    await saving('object', { ...DEAL, fields: { ...DEAL.fields, cost: { type: 'text' } } }),
  ).toEqual(['sales measures.3.field']);
  expect(await saving('dataset', { ...SALES, measures: SALES.measures.slice(1) })).toEqual([
    'overview widgets.1.values.0',
  ]);
  expect(await faults(api, 'DELETE', '/meta/dataset/sales')).toEqual([
    'overview widgets.0.dataset',
    'overview widgets.1.dataset',
    'pipeline dataset',
  ]);
  const measures = [
    { name: 'euros', aggregate: 'sum', field: 'firm.revenue' },
    { name: 'dollars', aggregate: 'sum', field: 'amount', currency: 'USD' },
    { name: 'both', derived: { op: 'sum', of: ['euros', 'dollars'] } },
    { name: 'far', aggregate: 'max', field: 'stage.name', filter: { signed: '{soon}' } },
  ];
  expect(await saving('dataset', { name: 'odd', object: 'deal', measures })).toEqual([
    'odd measures.2.derived.of',
    'odd measures.3.field',
    'odd measures.3.filter.signed',
  ]);

  // An object, fields near and far, and options.
  const options = [
    ...DEAL.fields.stage.options.slice(0, 2),
    { value: 'gone', renamedFrom: 'lost' },
  ];
  const { stage, signed, ...others } = DEAL.fields;
  const fields = {
    ...others,
    phase: { ...stage, options, renamedFrom: 'stage' },
    at: { ...signed, renamedFrom: 'signed' },
  };
  await api.save('object', { name: 'sale', renamedFrom: 'deal', fields }, `package=${ID}`);
  const sector = {
    type: 'select',
    renamedFrom: 'industry',
    options: [{ value: 'it', renamedFrom: 'tech' }, { value: 'food' }],
  };
  await api.save('object', { ...FIRM, fields: { ...without(FIRM.fields, 'industry'), sector } });
  const { runtimeFilter } = await api.item('report', 'pipeline');
  expect(runtimeFilter).toEqual({ phase: { $ne: 'gone' }, industry: 'it' });
  expect((await figures(api, 'sales', { measures: ['won'], runtimeFilter })).rows).toEqual([
    { won: 5 },
  ]);
  expect(await api.item('dashboard', 'overview')).toMatchObject({
    dateRange: { field: 'at' },
    globalFilters: [{ field: 'phase', options: [{ value: 'gone' }] }],
    widgets: [{ filter: { at: {} } }, { filterBindings: { phase: false } }],
  });

  // A dimension and a measure. A report that is made afterwards follows the undo too.
  const sales = await api.item('dataset', 'sales');
  const renamed = (members, from, name) =>
    members.map((each) => (each.name === from ? { ...each, name, renamedFrom: from } : each));
  await api.save('dataset', {
    ...sales,
    dimensions: renamed(sales.dimensions, 'industry', 'trade'),
    measures: renamed(sales.measures, 'total', 'volume'),
  });
  const [commit] = await api.commits(ID);
  expect(await api.item('report', 'pipeline')).toMatchObject({
    values: ['volume'],
    runtimeFilter: { trade: 'it' },
    order: [{ by: 'volume' }],
    chart: { yAxis: 'volume' },
  });
  expect((await api.item('dashboard', 'overview')).widgets[0].chartConfig.yAxis).toEqual([
    { field: 'volume' },
  ]);
  expect((await figures(api, 'sales', { measures: ['share'] })).rows).toEqual([{ share: 1 }]);
  await api.save('report', { name: 'later', dataset: 'sales', values: ['volume'] });
  await api.revert(ID, commit.id);
  for (const name of ['pipeline', 'later']) {
    expect((await api.item('report', name)).values).toEqual(['total']);
  }

  const draft = { ...sales, filter: { amount: 1 } };
  await api.save('dataset', draft, 'mode=draft');
  const preview = { ...queryBody('sales', { measures: ['deals'] }), previewDrafts: true };
  expect((await api.ok('POST', QUERY, preview)).rows).toEqual([{ deals: 0 }]);
  const saved = queryBody('sales', { measures: ['deals'] });
  const { rows } = await api.ok('POST', QUERY, saved);
  expect(await faults(api, 'DELETE', `/packages/${ID}?force=true`)).toContain('later dataset');
  await api.ok('DELETE', '/meta/report/later');
  const uninstall = await api.ok('DELETE', `/packages/${ID}?force=true`);
  expect(await api.verdict('POST', QUERY, saved)).toBe('404 RESOURCE_NOT_FOUND');
  await api.revert(ID, uninstall.commitId);
  expect((await api.ok('POST', QUERY, saved)).rows).toEqual(rows);
  await api.ok('PATCH', `/packages/${ID}/disable`);
  expect(await api.verdict('POST', QUERY, preview)).toBe('404 RESOURCE_NOT_FOUND');
});

it("keeps each tenant's records and datasets from the other, and opens what was stored unchecked", async () => {
  const app = await boot({ env: { OS_TENANCY_POSTURE: 'isolated' } });
  const objects = { deal: { allowRead: true, allowCreate: true } };
  const author = { name: 'author', objects, systemPermissions: ['manage_metadata'] };
  await app.operator.createPackage({ ...PACKAGE, permissions: [author] });
  const { a, b } = await twoTenants(app, ['author']);
  await a.member.create('deal', { amount: 1 });
  await b.member.create('deal', { amount: 20 });
  const total = { measures: ['total'] };
  await a.member.save('dataset', { ...SALES, name: 'secret_plans' });
  expect((await figures(a.member, 'secret_plans', total)).rows).toEqual([{ total: 1 }]);
  const foreign = { ...total, runtimeFilter: { organization_id: a.id } };
  expect((await figures(b.member, 'sales', total)).rows).toEqual([{ total: 20 }]);
  expect((await figures(b.member, 'sales', foreign)).rows).toEqual([{ total: 0 }]);
  expect(await b.member.verdict('POST', QUERY, queryBody('secret_plans', total))).toBe(
    '404 RESOURCE_NOT_FOUND',
  );
  const naming = (dataset) => b.member.send('PUT', '/meta/report/spy', { dataset, values: ['x'] });
  expect((await naming('secret_plans')).status).toBe(403);
  const near = await naming('secret_plan');
  expect([near.status, JSON.stringify(near.body).includes('secret_plans')]).toEqual([422, false]);

  const fieldMapping = [{ source: 'Sum', target: 'amount' }];
  await a.member.save('mapping', { name: 'feed', targetObject: 'deal', fieldMapping });
  const mappingsOf = async ({ member }) =>
    (await member.get('/data/deal/import/mappings')).mappings;
  expect([await mappingsOf(a), await mappingsOf(b)]).toMatchObject([[{ name: 'feed' }], []]);

  const store = (type, body) =>
    app.sql(
      `update sys_metadata set metadata = '${JSON.stringify(body)}' where type = '${type}' and name = '${body.name}'`,
    );
  store('dashboard', { name: 'overview', widgets: 'many' });
  store('report', { ...PIPELINE, values: ['unknown'] });
  store('dataset', { name: 'secret_plans', cube: 7 });
  await app.restart();
  expect(await app.operator.item('dashboard', 'overview')).toMatchObject({ widgets: 'many' });
  expect(await a.member.verdict('POST', QUERY, queryBody('secret_plans', total))).toBe(
    '400 INVALID_REQUEST',
  );
  await app.operator.save('object', {
    ...DEAL,
    fields: { ...DEAL.fields, note: { type: 'text' } },
  });
  await app.operator.save('dataset', { ...SALES, label: 'Sales' });
  await a.member.ok('DELETE', '/meta/dataset/secret_plans');
});
