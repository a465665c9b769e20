import { expect, it } from 'vitest';
import { coversRoute } from './route-scope.js';

const [READ, WRITE] = ['records:read', 'records:write'];

it.each([
  [null, null, 'never', true],
  [[READ], null, 'any', true],
  [[READ, WRITE, 'metadata:publish'], null, 'never', false],
  [[WRITE], null, READ, false],
  [[READ], null, 'records:both', false],
  [[READ, WRITE], ['t'], 'records:both', true],
  [[READ, WRITE], ['t'], 'records:all', false],
  [[READ, WRITE], null, 'records:all', true],
  [['metadata:draft'], null, 'metadata:read', true],
  [['metadata:draft'], null, 'metadata:publish', false],
  [['metadata:publish'], null, READ, false],
])('a key with %j for %j covers %s: %s', (scopes, objects, scope, expected) => {
  expect(coversRoute({ scopes, objects }, { scope })).toBe(expected);
});
