import { ROUTES } from '@objectsmith/spec';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { EVERY_FIELD, SAMPLES } from '../support/every-field.js';
import {
  awkwardText,
  fuzzRequests,
  json,
  mostly,
  oneOf,
  scalar,
  survives,
} from '../support/fuzz.js';

const api = (await bootShared()).operator;
await api.createPackage(EVERY_FIELD);
const filled = Object.fromEntries(
  Object.entries(SAMPLES).map(([type, [, value]]) => [type, value]),
);
const [{ id }] = await api.createMany('sample', [filled, {}, filled]);

const field = mostly(
  oneOf(...Object.keys(EVERY_FIELD.objects[0].fields), 'id', 'created_at', 'owner_id'),
  awkwardText,
);
const few = (member) => fc.array(member, { maxLength: 3 });
const some = (shape) => fc.record(shape, { requiredKeys: [] });
const value = mostly(fc.oneof(scalar, oneOf(...Object.values(filled)), few(scalar)));
const entry = (key, member) => fc.tuple(key, member).map((pair) => Object.fromEntries([pair]));
/** A field with a value of its own type, which two separate draws seldom give. */
const fitting = oneOf(...Object.entries(filled));
const operator = oneOf(
  ...'$eq $ne $gt $gte $lt $lte $in $nin $between $contains $startsWith $endsWith $null'.split(' '),
);
const { filter } = fc.letrec((tie) => ({
  filter: fc.oneof(
    { maxDepth: 3 },
    { arbitrary: entry(field, entry(mostly(operator, awkwardText), value)), weight: 4 },
    entry(field, value),
    {
      arbitrary: fc
        .tuple(fitting, operator)
        .map(([[name, own], key]) => ({ [name]: { [key]: own } })),
      weight: 4,
    },
    fc.tuple(field, mostly(oneOf('=', '!=', '>', '<=', 'in', 'nin', 'contains')), value),
    entry(oneOf('$and', '$or', '$not'), fc.oneof(tie('filter'), few(tie('filter')))),
    few(tie('filter')).map((members) => ['or', ...members]),
  ),
}));
const count = mostly(oneOf(0, 1, 2, 1000), scalar);

/** Encodes even a lone surrogate, as bytes that are not UTF-8. */
const escaped = (text) => (text.isWellFormed() ? encodeURIComponent(text) : '%ED%A0%80');
const asText = (member) => (typeof member === 'string' ? member : JSON.stringify(member));
const queryString = (pairs) =>
  pairs.map(([key, member]) => `${escaped(key)}=${escaped(asText(member))}`).join('&');

it('answers or refuses any filter, and a filter and its negation part the records', async () => {
  const floor = { successes: 0.2, refusals: 0.5 };
  await fuzzRequests(600, floor, filter, async (where) => {
    const answer = await survives(api, 'POST', '/data/sample/query', { where });
    if (answer.status === 200) {
      const others = await api.ok('POST', '/data/sample/query', { where: { $not: where } });
      expect(answer.body.total + others.total).toBe((await api.get('/data/sample')).total);
    }
    return answer;
  });
});

it('answers or refuses any query', async () => {
  const aggregation = fc.record({
    function: oneOf('count', 'sum', 'avg', 'min', 'max'),
    field,
    alias: field,
  });
  const query = fc.oneof(
    some({
      fields: few(field),
      expand: few(mostly(oneOf('tree.tree', 'user', 'lookup'), field)),
      search: awkwardText,
    }),
    some({
      orderBy: few(fc.record({ field, order: oneOf('asc', 'desc') })),
      collation: oneOf('natural'),
      limit: count,
      offset: count,
    }),
    some({
      groupBy: few(field),
      aggregations: few(aggregation),
      orderBy: few(fc.record({ field })),
      collation: oneOf('natural'),
    }),
  );
  const floor = { successes: 0.4, refusals: 0.3 };
  await fuzzRequests(300, floor, query, (body) =>
    survives(api, 'POST', '/data/sample/query', body),
  );
});

it('answers or refuses any query string, with a forged cursor too', async () => {
  const list = few(fc.tuple(oneOf('', '-'), field).map((parts) => parts.join(''))).map(String);
  const pair = fc.oneof(
    fc.tuple(field, value),
    fitting,
    fc.tuple(oneOf('sort', 'select', 'expand', 'groupBy', 'search'), mostly(list)),
    fc.tuple(oneOf('top', 'skip', 'count', 'cursor', 'aggregations'), count),
    fc.tuple(oneOf('filter'), filter),
  );
  const forged = fc.tuple(field, scalar, scalar).map(([sort, ...values]) => [
    ['sort', sort],
    ['cursor', Buffer.from(JSON.stringify([`${sort},id`, ...values])).toString('base64url')],
  ]);
  const floor = { successes: 0.22, refusals: 0.5 };
  await fuzzRequests(450, floor, fc.oneof(few(pair), forged), (pairs) =>
    survives(api, 'GET', `/data/sample?${queryString(pairs)}`),
  );
});

it('stores a value so that it can be saved again unchanged, or refuses it', async () => {
  const change = fc.oneof(
    { arbitrary: entry(field, value), weight: 4 },
    fitting.map((pair) => Object.fromEntries([pair])),
  );
  const floor = { successes: 0.25, refusals: 0.45 };
  await fuzzRequests(500, floor, change, async (data) => {
    const answer = await survives(api, 'PATCH', `/data/sample/${id}`, data);
    if (answer.status === 200) {
      const { updated_at, ...stored } = answer.body.record;
      expect(await api.update('sample', id, stored)).toMatchObject(stored);
    }
    return answer;
  });
});

it('answers or refuses anything at any route', async () => {
  const routes = Object.entries(ROUTES).filter(
    ([name, { givesFile }]) =>
      !['signOut', 'setActiveOrganization', 'watchNotifications'].includes(name) && !givesFile,
  );
  const known = { object: 'part', type: 'object', name: 'part', id: EVERY_FIELD.id };
  const request = fc.noBias(oneOf(...routes)).chain(([, route]) => {
    const keysOf = (schema) => mostly(oneOf('', ...Object.keys(schema?.shape ?? {})), awkwardText);
    const segments = route.path.split('/').map((part) =>
      part.startsWith(':')
        ? fc.oneof(
            fc.constant(known[part.slice(1)] ?? 'x'),
            awkwardText.map((text) => `x${escaped(text)}`),
          )
        : fc.constant(part),
    );
    const body = mostly(fc.dictionary(keysOf(route.body), json, { maxKeys: 4 })).map(
      JSON.stringify,
    );
    const query = few(fc.tuple(keysOf(route.query), scalar)).map(queryString);
    const start = route.writesMetadata ? '?dryRun=true&' : '?';
    return fc.tuple(
      fc.constant(route.method),
      fc.tuple(fc.tuple(...segments), query).map(([parts, text]) => parts.join('/') + start + text),
      route.method === 'GET' ? fc.constant(undefined) : body,
    );
  });
  const floor = { successes: 0.18, refusals: 0.5 };
  await fuzzRequests(600, floor, request, (each) => survives(api, ...each));
});
