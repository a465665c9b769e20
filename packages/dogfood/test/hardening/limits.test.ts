import { expect, it } from 'vitest';
import { OPERATOR, scratchFolder, settingsFor, signIn } from '../support/app.js';
import { serve } from '../support/cli.js';
import { EVERY_FIELD } from '../support/every-field.js';

const MB = 2 ** 20;
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const keyed = (count, value) => Object.fromEntries(times(count, (at) => [`f${at}`, value]));
const long = (unit, end = '') => unit.repeat((4 * MB) / unit.length) + end;
const text = { type: 'text' };

const query = (body) => ['POST', '/data/sample/query', { fields: ['id'], ...body }];
const record = (body) => ['POST', '/data/sample', body];
const object = (body) => ['PUT', '/meta/object/probe?force=true', body];
const formula = (expression) => object({ fields: { x: { type: 'formula', expression } } });
const conditions = (count) =>
  query({ where: { $or: times(count, (at) => ({ text: { $contains: `${at}` } })) } });
const expand = (depth) => query({ expand: [times(depth, () => 'tree').join('.')] });
const manifest = (lists) => [
  'POST',
  '/packages',
  { manifest: { id: 'com.test.large', version: '1.0.0', ...lists } },
];

// Each is a request, and either its status or what its refusal must name. They are made one at a time.
const CASES = {
  'a body just within the limit': [() => record({ textarea: 'x'.repeat(10 * MB - 20) }), 201],
  'a body past it': [() => record({ textarea: 'x'.repeat(10 * MB) }), '10 MB'],
  'a manifest past its limit': [() => manifest({ description: 'x'.repeat(20 * MB) }), '20 MB'],
  'JSON that is all brackets': [() => record(long('[')), '64 deep'],
  'JSON of a million members': [() => record({ json: times(1e6, () => []) }), 201],
  '200 conditions': [() => conditions(200), 200],
  '201 conditions': [() => conditions(201), '200'],
  'a filter of empty groups': [() => query({ where: { $or: times(1e6, () => ({})) } }), '200'],
  '10,000 values in a filter': [() => query({ where: { text: { $in: times(1e4, String) } } }), 200],
  'a million of them': [() => query({ where: { text: { $in: times(1e6, String) } } }), '10000'],
  'a page of 1,001': [() => query({ limit: 1001 }), '1000'],
  'a batch of 1,000': [() => ['POST', '/data/part/createMany', times(1000, () => ({}))], 201],
  'a batch of a million': [() => ['POST', '/data/part/createMany', times(1e6, () => ({}))], '1000'],
  'a million operations': [
    () => ['POST', '/batch', { operations: times(1e6, () => ({})) }],
    'operations',
  ],
  'expand three deep': [() => expand(3), 200],
  'expand four deep': [() => expand(4), '3'],
  'expand a million deep': [() => expand(1e6), '3'],
  'a million fields to select': [() => query({ fields: times(1e6, () => 1) }), 'fields'],
  'a million aggregations': [() => query({ aggregations: times(1e6, () => ({})) }), 'aggregations'],
  'a record of 50,000 keys': [() => record(keyed(5e4, 1)), 'no field'],
  'one of 500,000': [() => record(keyed(5e5, 1)), '50000 keys'],
  'a key of 4 MB': [() => record({ [long('k')]: 1 }), 'no field'],
  'a list of a million tags': [() => record({ tags: times(1e6, String) }), '1000'],
  'an endless address': [() => record({ email: long('a.', '@'), url: long('http://a.') }), 'email'],
  'an endless number or day': [() => record({ phone: long('1 ', 'x'), date: long('1') }), 'date'],
  '500 fields': [() => ['PUT', '/meta/object/wide?dryRun=true', { fields: keyed(500, text) }], 200],
  '501 fields': [() => object({ fields: keyed(501, text) }), '500'],
  '50,000 fields': [() => object({ fields: keyed(5e4, text) }), '500'],
  '50,000 malformed ones': [() => object({ fields: keyed(5e4, { type: 'txet' }) }), 'txet'],
  '40,000 unknown keys in an item': [() => object({ fields: {}, ...keyed(4e4, 1) }), 200],
  '20,000 malformed items': [
    () => manifest({ data: times(2e4, () => ({ object: 'x' })) }),
    'records',
  ],
  'more items than that': [
    () => manifest({ reports: times(5e5, (at) => ({ name: `r${at}` })) }),
    '20000',
  ],
  'an expression of 4 kB': [() => formula(`"${'x'.repeat(4094)}"`), 200],
  'a longer one': [() => formula(`"${'x'.repeat(4095)}"`), '4096'],
  'one that is all brackets': [() => formula('('.repeat(4096)), 'not valid'],
};

it(
  'answers at and past each limit, in a small heap, and stays up',
  { timeout: 180_000 },
  async () => {
    const cwd = scratchFolder();
    const env = { ...settingsFor(cwd), NODE_OPTIONS: '--max-old-space-size=256' };
    const { url } = await serve(['serve'], { cwd, env });
    const api = await signIn(() => url, OPERATOR);
    await api.createPackage(EVERY_FIELD);
    for (const [name, [request, expected]] of Object.entries(CASES)) {
      const { status, body } = await api.send(...request());
      if (typeof expected === 'number') expect(status, name).toBe(expected);
      else {
        expect([status < 500, body.error?.message], name).toEqual([
          true,
          expect.stringContaining(expected),
        ]);
        expect(body.error.details?.issues?.length ?? 0, name).toBeLessThanOrEqual(1000);
      }
    }

    // Small records that all list each other: three hops would show a hundred million.
    await api.save('object', {
      name: 'node',
      fields: { links: { type: 'lookup', reference: 'node', multiple: true }, code: text },
      validations: [{ name: 'nested', type: 'format', field: 'code', regex: '^(a+)+$' }],
    });
    const links = (
      await api.createMany(
        'node',
        times(100, () => ({})),
      )
    ).map(({ id }) => id);
    await api.ok('POST', '/data/node/updateMany', {
      records: links.map((id) => ({ id, data: { links } })),
    });
    await expect(api.get('/data/node?expand=links.links.links')).rejects.toThrow('at most 32 MB');
    expect((await api.read('node', links[0], 'expand=links')).links[99].links).toEqual(links);

    await expect(api.create('node', { code: `${'a'.repeat(100_000)}b` })).rejects.toThrow('400');
  },
);

it(
  'serves records of 1 MB that would not fit in the heap together',
  { timeout: 180_000 },
  async () => {
    const cwd = scratchFolder();
    const env = { ...settingsFor(cwd), NODE_OPTIONS: '--max-old-space-size=256' };
    const { url } = await serve(['serve'], { cwd, env });
    const api = await signIn(() => url, OPERATOR);
    await api.save('object', {
      name: 'doc',
      fields: { body: { type: 'textarea' }, n: { type: 'number' } },
    });
    const { id } = await api.create('doc', { body: 'x'.repeat(MB) });
    const records = times(1000, (n) => ({ id, data: { n } }));
    expect(await api.verdict('POST', '/data/doc/updateMany', { records })).toBe(
      '400 INVALID_REQUEST',
    );
    expect((await api.read('doc', id)).n).toBeNull();

    for (let batch = 0; batch < 33; batch++) {
      await api.createMany(
        'doc',
        times(9, () => ({ body: 'x'.repeat(MB) })),
      );
    }
    expect(await api.get('/data/doc?top=1000')).toMatchObject({ total: 298, hasMore: true });
  },
);
