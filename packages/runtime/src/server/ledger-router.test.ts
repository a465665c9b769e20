import { API_ROOT, ROUTES } from '@objectsmith/spec';
import { expect, it } from 'vitest';
import { LedgerRouter } from './ledger-router.js';

const router = new LedgerRouter();

it('finds no route but those of the ledger', () => {
  const routes = Object.values(ROUTES);
  for (const { path } of routes) {
    for (const method of ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS']) {
      const isDeclared = routes.some(
        (route) =>
          route.method === method &&
          new RegExp(`^${route.path.replace(/:\w+/g, route.takesRest ? '.+' : '[^/]+')}$`).test(
            path,
          ),
      );
      const found = router.find(method, API_ROOT + path);
      expect(found !== undefined, `${method} ${path}`).toBe(isDeclared);
    }
  }
});

it.each([
  ['/api/v1/health?a=/api/v1/data/b', 'health', {}],
  ['/api/v1/health/', 'health', {}],
  ['http://example.com/api/v1/health', 'health', {}],
  ['/api/v1/data/a/b%2Fc%20%25', 'getRecord', { object: 'a', id: 'b/c %' }],
  ['/api/v1/apps/a/b?c', 'getEndpoint', { path: 'a/b' }],
])('finds %s', (url, id, params) => {
  expect(router.find('GET', url)).toEqual({ id, params });
});

it.each(['/api/v1/', '/api/v1//health', '/api/v1/constructor', '/api/v1/health/x'])(
  'finds nothing at %s',
  (url) => expect(router.find('GET', url)).toBeUndefined(),
);

it('refuses a part of a path that is too long', () => {
  const get = (length) => router.find('GET', `${API_ROOT}/data/a/${'x'.repeat(length)}`);
  expect(get(2000).id).toBe('getRecord');
  expect(() => get(2001)).toThrow('at most 2000 characters');
});
