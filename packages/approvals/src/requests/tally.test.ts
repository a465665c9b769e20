import { expect, it } from 'vitest';
import { needsOf, progressOf, shortGroups } from './tally.js';

it.each([
  [{}, 3, [['', 1]]],
  [{ behavior: 'unanimous' }, 3, [['', 3]]],
  [{ behavior: 'unanimous' }, 0, [['', 1]]],
  [{ behavior: 'quorum' }, 3, [['', 3]]],
  [{ behavior: 'quorum', minApprovals: 2 }, 1, [['', 2]]],
  [{ behavior: 'per_group', minApprovals: 2 }, 3, [['a', 2]]],
  [{ behavior: 'per_group', minApprovals: 2 }, 0, [['a', 1]]],
])('says what %j needs with %i approvers', (config, approvers, needs) => {
  expect(needsOf({ approvers: [], ...config }, ['a'], approvers)).toEqual(needs);
});

it("counts no group's surplus for another, and finds the groups that are short", () => {
  const needs = Object.entries({ a: 1, b: 2, c: 1 });
  const seats = [
    { state: 'approved', groups: ['a', 'b'] },
    { state: 'approved', groups: ['a'] },
    { state: 'released', groups: ['b'] },
    { state: 'waiting', groups: ['c'] },
  ];
  expect(progressOf(needs, seats)).toEqual({ got: 2, need: 4 });
  expect(shortGroups(needs, seats)).toEqual(['b']);
});
