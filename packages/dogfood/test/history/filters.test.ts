import { LooseRows } from '@objectsmith/driver-sql';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boot } from '../support/app.js';

const TEXTS = ['', 'a', 'A', 'ab', 'Éa', 'éA', '%', 'a.', '😀', '\uffee', 'ß'];
const VALUES = {
  name: TEXTS,
  email: ['a@x.example', 'A@X.example', 'b@x.example'],
  size: [-1, 0, 0.5, 2, 10],
  done: [true, false],
  day: ['2031-01-02', '2031-11-01'],
  tags: ['x', 'y', 'z'],
  kids: [0, 1],
};
const ORDERED = ['$eq', '$ne', '$gt', '$gte', '$lt', '$lte'];
const OPERATORS = {
  name: [...ORDERED, '$contains', '$startsWith', '$endsWith'],
  email: ['$eq', '$ne', '$contains', '$startsWith'],
  size: ORDERED,
  done: ['$eq', '$ne'],
  day: ORDERED,
  tags: ['$contains'],
  kids: ORDERED,
};

const valueOf = (field) => fc.constantFrom(...VALUES[field]);
const condition = fc
  .constantFrom(...Object.keys(VALUES))
  .chain((field) =>
    fc
      .oneof(
        { weight: 4, arbitrary: fc.tuple(fc.constantFrom(...OPERATORS[field]), valueOf(field)) },
        fc.tuple(fc.constantFrom('$in', '$nin'), fc.array(valueOf(field), { maxLength: 3 })),
        fc.tuple(fc.constant('$null'), fc.boolean()),
      )
      .map(([operator, value]) => ({ [field]: { [operator]: value } })),
  );
const { filter } = fc.letrec((tie) => ({
  filter: fc.oneof(
    { maxDepth: 2 },
    condition,
    fc.record({ $not: tie('filter') }),
    ...['$and', '$or'].map((join) =>
      fc.record({ [join]: fc.array(tie('filter'), { minLength: 1, maxLength: 2 }) }),
    ),
  ),
}));

it('judges rows that are not stored exactly as the database judges stored ones', async () => {
  const app = await boot();
  const fields = {
    name: { type: 'text' },
    email: { type: 'email' },
    size: { type: 'number' },
    done: { type: 'boolean' },
    day: { type: 'date' },
    tags: { type: 'tags' },
    parent: { type: 'tree' },
    kids: { type: 'summary', summaryOperations: { object: 'thing', function: 'count' } },
  };
  await app.operator.save('object', { name: 'thing', fields });
  const given = Object.keys(VALUES).filter((field) => field !== 'kids');
  const row = fc.record(
    Object.fromEntries(
      given.map((field) => [
        field,
        fc.option(field === 'tags' ? fc.subarray(VALUES.tags) : valueOf(field)),
      ]),
    ),
  );
  const [first] = await app.operator.createMany(
    'thing',
    fc.sample(row, { seed: 1, numRuns: 60, unbiased: true }),
  );
  await app.operator.create('thing', { parent: first.id });

  const { engine, environment, identity } = app.runtime;
  const records = engine.records(await identity.authenticator.authenticate(app.operator.token));
  const stored = app
    .sql('select * from thing order by id')
    .map((each) => new Map(Object.entries(each)));
  const rows = new LooseRows(environment.database.reader.records, 'thing', stored, async () => []);
  for (const where of fc.sample(filter, {
    seed: Number(process.env.MODEL_SEED ?? 2),
    numRuns: 300,
  })) {
    const sight = await records.view('thing', { where }).over(rows);
    const found = await records.find('thing', { where, orderBy: [{ field: 'id', order: 'asc' }] });
    expect([...stored.keys()].filter(sight.shows).map(sight.record), JSON.stringify(where)).toEqual(
      found.records,
    );
  }
});
