import { once } from 'node:events';
import { get } from 'node:http';
import { expect, it, vi } from 'vitest';
import { Spool } from '../../../transfer/src/files/spool.js';
import { bootShared } from '../support/app.js';
import { exported, recordsOf } from '../support/files.js';
import { allRecords } from '../support/nodes.js';

const app = await bootShared({ env: { OS_TENANCY_POSTURE: 'isolated' } });
const api = app.operator;
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const name = { type: 'text' };
await api.createPackage({
  id: 'com.test.large',
  objects: [
    { name: 'row', fields: { n: { type: 'number' } } },
    { name: 'firm', fields: { name } },
    { name: 'deal', fields: { name, firm: { type: 'lookup', reference: 'firm' } } },
    { name: 'unit', fields: { name, parent: { type: 'lookup', reference: 'unit' } } },
  ],
});

it('exports the records as they stood at one moment', async () => {
  const rows = await api.createMany(
    'row',
    times(600, (n) => ({ n })),
  );
  const spy = vi.spyOn(Spool.prototype, 'append').mockImplementationOnce(async function (bytes) {
    spy.mockRestore();
    await api.update('row', rows[0].id, { n: 1000 });
    await api.update('row', rows[598].id, { n: -1 });
    await api.ok('DELETE', `/data/row/${rows[599].id}`);
    await api.create('row', { n: 700 });
    await this.append(bytes);
  });
  const file = await exported(recordsOf(app, api, 'row'), {
    format: 'json',
    orderBy: [{ field: 'n' }],
  });
  expect(JSON.parse(file).map(({ n }) => n)).toEqual(times(600, Number));
  expect(await api.query('row', { where: { n: 700 } })).toHaveLength(1);
});

it('frees the place of an export that its client gives up', async () => {
  const rows = recordsOf(app, api, 'row');
  for (let count = 0; count < 20; count++) await (await rows.export()).body.cancel();
  expect(JSON.parse(await exported(rows, { format: 'json' }))).toHaveLength(600);
});

it('frees the place of a workbook whose client hangs up before its first byte', async () => {
  const used = vi.spyOn(Spool, 'use');
  const spy = vi.spyOn(Spool.prototype, 'append').mockImplementationOnce(async function (bytes) {
    spy.mockRestore();
    request.destroy();
    await api.query('row');
    await this.append(bytes);
  });
  // On a connection of its own, whose address no earlier request has asked for.
  const options = { headers: { authorization: `Bearer ${api.token}` }, agent: false };
  const request = get(`${app.url}/api/v1/data/row/export?format=xlsx`, options);
  await once(request, 'error');
  await vi.waitFor(() => expect(used).toHaveResolved(), 5000);
  used.mockRestore();
});

it('finds more than 1,000 names in another case, and no name that is missing or stands twice', async () => {
  const firms = times(1050, (at) => ({ name: `Firm ${at}` }));
  await recordsOf(app, api, 'firm').import([...firms, { name: 'Twin' }, { name: 'TWIN' }]);
  const deals = [...firms.map(({ name }) => name), 'Nobody', 'Twin'].map((name) => ({
    name,
    firm: name.toLowerCase(),
  }));
  const { created, results } = await recordsOf(app, api, 'deal').import(deals, {
    skipErrors: true,
  });
  expect([created, results.filter(({ ok }) => !ok).map(({ code }) => code)]).toEqual([
    1050,
    ['reference_not_found', 'ambiguous_reference'],
  ]);
  const stored = await api.query('deal', { expand: ['firm'], offset: 1000 });
  expect(stored.map(({ firm }) => firm.name)).toEqual(stored.map(({ name }) => name));
});

it.each([
  ['name', (kind, at) => `${kind} ${at}`],
  ['case', (kind, at) => `${kind.toUpperCase()} ${at}`],
  ['id', (_kind, at) => `old-${at}`],
])('imports a chain of any depth and order, linked by %s', async (kind, link) => {
  const order = times(101, (at) => (kind === 'name' ? 100 - at : (at * 37) % 101));
  const units = order.map((at) => ({
    id: `old-${at}`,
    name: `${kind} ${at}`,
    parent: at === 0 ? null : link(kind, at - 1),
  }));
  const circle = [
    { name: 'Hen', parent: 'Egg' },
    { name: 'Egg', parent: 'Hen' },
  ];
  const result = await recordsOf(app, api, 'unit').import([...units, ...circle], {
    skipErrors: true,
  });
  expect(result).toMatchObject({ total: 103, created: 101, errors: 2 });
  const all = await allRecords(api, 'unit');
  const chain = times(101, (at) => all.find(({ name }) => name === `${kind} ${at}`));
  expect(chain.map(({ parent }) => parent)).toEqual([
    null,
    ...chain.slice(0, -1).map(({ id }) => id),
  ]);
});
