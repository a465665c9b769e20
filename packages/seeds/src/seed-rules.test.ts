import { itemRow, ItemRules, Registry } from '@objectsmith/registry';
import { TypeTable } from '@objectsmith/spec';
import { expect, it } from 'vitest';
import { seedRules } from './seed-rules.js';

const rules = new ItemRules({ seed: seedRules }, new TypeTable());
const seed = (body) =>
  itemRow({ type: 'seed', name: 'plans' }, null, {
    name: 'plans',
    object: 'plan',
    records: [],
    ...body,
  });
const named = (organization_id) => ({ name: 'a', organization_id });
const HOME = ['org_1', 'acme'];

it.each([
  [undefined, 'title'],
  ['name', 'title'],
  [
    ['size', 'name'],
    ['size', 'title'],
  ],
])('follows renames into its records and the key %j', (before, externalId) => {
  const row = seed({ ...(before && { externalId: before }), records: [{ name: 'name', size: 1 }] });
  const rename = ({ target, field }) => ({ plan: 'tariff', name: 'title' })[field ?? target.name];
  expect(rules.rewrite(row, rename)).toEqual(
    seed({ object: 'tariff', externalId, records: [{ title: 'name', size: 1 }] }),
  );
});

it.each([
  [{ records: [named('acme'), named('globex'), { name: 0 }] }, []],
  [{ records: [named('acme'), named('acme')] }, ['An earlier record has the same "name"']],
  [{ externalId: ['name', 'size'], records: [{ name: 'a' }] }, ['no value for "name", "size"']],
  [{ records: [{ name: { dialect: 'cel', source: 'now()' } }] }, ['cannot be an expression']],
  [{ object: 'sys_user' }, ['This system object takes no seed']],
  [{ env: ['dev', 'prod'] }, []],
  [{ env: ['dev'] }, [], ['it is not loaded']],
])('checks %j', (body, problems, warnings = []) => {
  const saying = (text) => ({ message: expect.stringContaining(text) });
  expect(rules.check({ row: seed(body), registry: Registry.EMPTY })).toMatchObject({
    problems: problems.map(saying),
    warnings: warnings.map(saying),
  });
});

it.each([
  [{ records: [{ name: 'a' }, ...HOME.map(named)] }, undefined],
  [{ records: [named('acme'), named('globex')] }, 'holds records of another organization'],
  [{ object: 'country' }, 'fills an object outside tenancy'],
])('says how %j reaches other tenants: %s', (body, expected) => {
  const key = { type: 'object', name: 'country' };
  const after = itemRow(key, null, { name: 'country', fields: {}, tenancy: { enabled: false } });
  const registry = Registry.EMPTY.with([{ ...key, layer: 'environment', after }]);
  expect(rules.reach(seed(body), registry, HOME)).toBe(expected);
});

it("shows a tenant its own records, and nobody else's", () => {
  const own = [{ name: 'a' }, ...HOME.map(named)];
  const { body } = seed({ records: [named('globex'), 'malformed', ...own] });
  expect(rules.ownPart('seed', body, HOME)).toEqual({ ...body, records: own });
});
