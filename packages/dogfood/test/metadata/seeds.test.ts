import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { organization } from '../support/tenants.js';

const text = { type: 'text' };
const objects = [
  {
    name: 'city',
    fields: { name: text, size: { type: 'number' }, motto: text, founded: { type: 'date' } },
  },
  {
    name: 'street',
    fields: { name: text, city: { type: 'lookup', reference: 'city', required: true } },
  },
];
const manifest = (version, data) => ({ id: 'com.test.seeds', version, objects, data });
const config = (version, data) => ({ packages: [manifest(version, data)] });
const cities = (records, more = {}) => ({ object: 'city', records, ...more });

it('loads seeds once: edits and deletes stand, and an upgrade brings only what is new', async () => {
  const first = [{ name: 'Edited', size: 1, motto: 'old' }, { name: 'Deleted' }];
  const app = await boot({ config: config('1.0.0', [cities(first)]) });
  const api = app.operator;
  const [edited, deleted] = await api.query('city');
  await api.update('city', edited.id, { size: 99 });
  await api.ok('DELETE', `/data/city/${deleted.id}`);
  await app.restart();

  const second = [
    cities([{ name: 'Edited', size: 2, motto: 'new' }, { name: 'Deleted' }, { name: 'New' }]),
    {
      object: 'street',
      records: [
        { name: 'Lost', city: 'Deleted' },
        { name: 'Main', city: 'New' },
      ],
    },
  ];
  for (const version of ['1.1.0', '1.2.0']) await app.restart({ config: config(version, second) });
  expect(await api.query('city')).toMatchObject([
    { name: 'Edited', size: 99, motto: 'new' },
    { name: 'New' },
  ]);
  expect(await api.query('street', { expand: ['city'] })).toMatchObject([
    { name: 'Main', city: { name: 'New' } },
  ]);
});

it.each([
  [
    'upsert',
    [
      ['Known', 5, 'seed'],
      ['Unknown', 1, 'seed'],
    ],
  ],
  ['update', [['Known', 1, 'seed']]],
  [
    'insert',
    [
      ['Known', 5, null],
      ['Unknown', 1, 'seed'],
    ],
  ],
  [
    'ignore',
    [
      ['Known', 5, null],
      ['Unknown', 1, 'seed'],
    ],
  ],
])('in %s mode, treats a record that a user made as that mode says', async (mode, expected) => {
  const api = (await boot({ config: config('1.0.0', []) })).operator;
  await api.create('city', { name: 'Known', size: 5 });
  await api.save(
    'seed',
    {
      name: 'more',
      ...cities(
        ['Known', 'Unknown'].map((name) => ({ name, size: 1, motto: 'seed' })),
        { mode },
      ),
    },
    `force=${mode === 'update'}`,
  );
  expect((await api.query('city')).map(({ name, size, motto }) => [name, size, motto])).toEqual(
    expected,
  );
});

it('takes neither a conversion nor a default for an edit', async () => {
  const version = (number, fields, record) => ({
    packages: [
      {
        id: 'com.test.seeds',
        version: number,
        objects: [{ name: 'city', fields: { name: text, ...fields } }],
        data: [cities([{ name: 'A', ...record }])],
      },
    ],
  });
  const app = await boot({ config: version('1.0.0', { size: text }, { size: '5' }) });
  await app.runtime.reload(
    version(
      '2.0.0',
      { size: { type: 'number' }, tier: { ...text, required: true, defaultValue: 'basic' } },
      { size: 7, tier: 'gold' },
    ),
  );
  expect(await app.operator.query('city')).toMatchObject([{ size: 7, tier: 'gold' }]);
});

it('loads the seeds that were left out before with the next change, and finds by key what a user made', async () => {
  const data = (...names) => [
    cities([{ name: 'Ignored', motto: 'key' }], { externalId: 'motto', mode: 'ignore' }),
    { object: 'street', records: names.map((name) => ({ name, city: 'key' })) },
  ];
  const app = await boot({ config: { ...config('1.0.0', data('First')), withSampleData: false } });
  const { id } = await app.operator.create('city', { name: 'Mine', motto: 'key' });
  await app.runtime.reload(config('1.1.0', data('First', 'Second')));
  await app.runtime.reload(
    config('1.2.0', [
      ...data('First', 'Second', 'Third'),
      cities([{ name: 'Demo' }], { env: ['dev'] }),
    ]),
  );
  expect([
    await app.operator.values('street', 'city'),
    await app.operator.values('city', 'name'),
  ]).toEqual([[id, id, id], ['Mine']]);
});

it('works out expressions', async () => {
  const api = (
    await boot({
      config: config('1.0.0', [
        cities([
          {
            name: 'A',
            founded: { dialect: 'cel', source: 'timestamp("2024-03-10") - duration("24h")' },
          },
        ]),
      ]),
    })
  ).operator;
  expect(await api.values('city', 'founded')).toEqual(['2024-03-09']);
});

it('refuses the whole change for bad seed records, in the preview too, naming each', async () => {
  const app = await boot();
  const body = {
    manifest: manifest('1.0.0', [
      cities([{ name: 'Fine' }, { name: 'Bad', size: 'big' }]),
      { object: 'street', records: [{ name: 'S', city: 'Nowhere' }] },
    ]),
  };
  const before = app.stored();
  const { details } = await app.operator.send('POST', '/packages', body);
  expect(details.issues.map(({ name, path }) => `${name} ${path}`).sort()).toEqual([
    'com_test_seeds_city records.1',
    'com_test_seeds_street records.0',
  ]);
  expect((await app.operator.plan('POST', '/packages', body)).problems).toEqual(details.issues);
  expect(app.stored()).toEqual(before);
});

it("under a wall, gives each record to the organization it names, and never to the publisher's", async () => {
  const app = await boot({ env: { OS_TENANCY_POSTURE: 'isolated' } });
  const api = app.operator;
  const acme = await organization(app, 'acme');
  const homeless = manifest('1.0.0', [cities([{ name: 'A' }])]);
  expect((await api.send('POST', '/packages', { manifest: homeless })).details.issues[0].code).toBe(
    'seed_without_organization',
  );
  await app.restart({ config: { packages: [homeless], withSampleData: false } });

  await api.save('seed', {
    name: 'owned',
    ...cities([
      { name: 'By slug', organization_id: 'acme' },
      { name: 'By id', organization_id: acme },
    ]),
  });
  expect(await api.query('city')).toEqual([]);
  await api.ok('POST', '/auth/organization/set-active', { organizationId: acme });
  expect(await api.values('city', 'name')).toEqual(['By slug', 'By id']);
});

it('holds the write lock only for the seeds that have something to write, and writes those together', async () => {
  const seen = { locks: 0, writes: [], ledgerUses: 0 };
  const watcher = {
    observers: () => [
      {
        watches: () => true,
        rowsChanged: async (changes) => void seen.writes.push(changes.length),
        tableChanged: async () => undefined,
      },
    ],
    async boot({ environment }) {
      const write = environment.write.bind(environment);
      environment.write = (work, options) => {
        if (!options?.exclusive) return write(work, options);
        seen.locks++;
        return write((store, snapshot) => {
          const table = store.table.bind(store);
          store.table = (each) => {
            if (each.name === 'sys_seed_record') seen.ledgerUses++;
            return table(each);
          };
          return work(store, snapshot);
        }, options);
      };
    },
  };
  const api = (await boot({ features: [watcher] })).operator;
  const sixty = (make) => Array.from({ length: 60 }, (_, at) => make(at));
  const data = (size) => [
    cities(sixty((at) => ({ name: `City ${at}`, size: at === 0 ? size : 1 }))),
    { object: 'street', records: sixty((at) => ({ name: `Street ${at}`, city: `City ${at}` })) },
  ];
  async function install(version, size, query = '') {
    Object.assign(seen, { locks: 0, writes: [], ledgerUses: 0 });
    const body = { manifest: manifest(version, data(size)) };
    await api.ok('POST', `/marketplace/install-local${query}`, body);
    return seen;
  }
  expect(await install('1.0.0', 1)).toEqual({ locks: 1, writes: [60, 60], ledgerUses: 3 });
  expect(await install('1.1.0', 1, '?dryRun=true')).toEqual({
    locks: 0,
    writes: [],
    ledgerUses: 0,
  });
  expect(await install('1.1.0', 1)).toEqual({ locks: 1, writes: [], ledgerUses: 0 });
  expect(await install('1.2.0', 2)).toEqual({ locks: 1, writes: [1], ledgerUses: 2 });
  expect(await api.values('city', 'size', { where: { name: 'City 0' } })).toEqual([2]);
});

it('names the one record that the database refuses, among those that are stored together', async () => {
  const { problems } = await (
    await boot()
  ).operator.plan('POST', '/packages', {
    manifest: {
      id: 'com.test.seeds',
      objects: [{ name: 'city', fields: { name: text, code: { ...text, unique: true } } }],
      data: [
        cities(Array.from({ length: 400 }, (_, at) => ({ name: `${at}`, code: `${at % 399}` }))),
      ],
    },
  });
  expect(problems.map(({ path }) => path)).toEqual(['records.399']);
});
