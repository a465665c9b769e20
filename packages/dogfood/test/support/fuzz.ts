import fc from 'fast-check';
import { expect } from 'vitest';

const SEED = Number(process.env.FUZZ_SEED ?? 18);
const TIMES = Number(process.env.FUZZ_TIMES ?? 1);

const builtIns = () => [Object, Array, Function].map((kind) => Reflect.ownKeys(kind.prototype));

/** Checks a property on seeded input, and that the server, which shares this process, polluted no prototype. */
export async function fuzz(runs, arbitrary, check) {
  const before = builtIns();
  await fc.assert(fc.asyncProperty(arbitrary, check), { seed: SEED, numRuns: runs * TIMES });
  expect(builtIns()).toEqual(before);
}

/**
 * Fuzzes with a check that gives the answer to its request. `floor` has the least shares of successes
 * and of refusals: a run with too few of either has tried only one side of the server's checks.
 */
export async function fuzzRequests(runs, floor, arbitrary, check) {
  const statuses = [];
  await fuzz(runs, arbitrary, async (input) => void statuses.push((await check(input)).status));
  const successes = statuses.filter((status) => status < 300).length / statuses.length;
  expect(successes, 'the share of successes').toBeGreaterThanOrEqual(floor.successes);
  expect(1 - successes, 'the share of refusals').toBeGreaterThanOrEqual(floor.refusals);
}

/** Sends a request, which may be refused but must not fail. */
export async function survives(api, ...request) {
  const answer = await api.send(...request);
  expect(answer.status, JSON.stringify(answer.body)).toBeLessThan(500);
  return answer;
}

export const oneOf = (...values) => fc.constantFrom(...values);

/** Text that has a meaning to something on the way. */
export const awkwardText = fc.oneof(
  oneOf(
    ...['', ' ', '__proto__', 'constructor', 'prototype', 'toString', 'length', 'then', '$ref'],
    ...['null', 'NaN', '1e999', '-0', '0x10', '%', '_', '\\', "'", '"', '`', '?', '$1', '[', '*'],
    ...['\u0000', '\ud800', '😀', 'İ', 'a.b', '../..', 'sys_user', 'id', 'organization_id'],
    ...['0000-00-00', '9999-12-31T23:59:59-23:59', '0001-01-01T00:00:00+23:00', '24:00', '{x}'],
  ),
  fc.string({ unit: 'binary', maxLength: 6 }),
);

export const scalar = fc.oneof(
  awkwardText,
  oneOf(null, true, false, 0, 1, -1, 0.1, 2 ** 31, 2 ** 53, 1e21, 1e308, 5e-324),
);

export const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    { arbitrary: scalar, weight: 4 },
    fc.array(tie('json'), { maxLength: 3 }),
    fc.dictionary(awkwardText, tie('json'), { maxKeys: 3 }),
  ),
}));

/** Mostly a value that makes sense, so that the rest gets past the first check. */
export const mostly = (sensible, other = json) =>
  fc.oneof({ arbitrary: sensible, weight: 8 }, other);

/** A document with one part replaced by junk or by another of its parts, renamed, or removed. */
export function mutated(document) {
  const paths = [];
  (function walk(value, path) {
    if (path.length > 0) paths.push(path);
    if (typeof value !== 'object' || value === null) return;
    for (const [key, member] of Object.entries(value)) walk(member, [...path, key]);
  })(document, []);
  const at = (root, path) => path.reduce((part, key) => part[key], root);
  const path = fc.nat().map((n) => paths[n % paths.length]);
  const change = fc.oneof(
    fc.record({ value: json }),
    fc.record({ value: path.map((other) => at(document, other)) }),
    fc.record({ key: awkwardText }),
    fc.constant({}),
  );
  return fc.tuple(fc.noBias(path), change).map(([place, { key, value }]) => {
    const copy = structuredClone(document);
    const [parent, last] = [at(copy, place.slice(0, -1)), place.at(-1)];
    const kept = key === undefined ? value : parent[last];
    Reflect.deleteProperty(parent, last);
    Object.defineProperty(parent, key === undefined || Array.isArray(parent) ? last : key, {
      value: kept,
      enumerable: true,
    });
    return copy;
  });
}
