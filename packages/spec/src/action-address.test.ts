import { expect, it } from 'vitest';
import { actionAddress, placeholdersIn } from './action-address.js';
import { API_ROOT, ROUTES } from './index.js';

it.each([
  ['url', '/help?q=${record.a}', 'a&b=c#d', 'https://app.test/help?q=a%26b%3Dc%23d'],
  ['url', 'https://x.test/{param.a}/${ctx.recordId}', 'a/b', 'https://x.test/a%2Fb/a%2Fb'],
  ['url', 'mailto:${record.a}', 'a@x.test?bcc=b', 'mailto:a%40x.test%3Fbcc%3Db'],
  ['url', '${record.a}', 'https://x.test/?a=1', 'https://x.test/?a=1'],
  ['url', '${record.a}', ' Java\nScript:alert(1)', undefined],
  ['url', '${record.a}', '', undefined],
  ['url', '${record.a}:alert(1)', 'javascript', undefined],
  ['url', 'data:text/html,hello', '', undefined],
  ['api', '/api/v1/data/a/${recordId}', '7', 'https://app.test/api/v1/data/a/7'],
  ['api', '/api/v1/data/a/${recordId}/b', '..', undefined],
  ['api', '/${param.a}/x.test', '', undefined],
  ['api', '/\\x.test/a', '', undefined],
  ['api', '/api/v1/auth/admin/create-user', '', undefined],
  ['api', '/api/v1//%6Deta/object/a', '', undefined],
  ['api', '/api/v1/data/${param.a}', 'sys_user_permission_set', undefined],
  ['api', '/api/v1/apps/.${param.a}./keys', '', undefined],
  ['api', '/api/v1/metals/keys', '', 'https://app.test/api/v1/metals/keys'],
  ['api', 'https://x.test/a', '', undefined],
  ['api', 'blob:https://app.test/a', '', undefined],
])('takes the %s %s with %j to %s', (type, target, value, address) => {
  expect(actionAddress({ type, target }, 'https://app.test', () => value)?.href).toBe(address);
});

it('lets an api action write only through the routes that are meant for it', () => {
  const open = Object.values(ROUTES)
    .filter(({ method }) => method !== 'GET')
    .filter(({ path }) =>
      actionAddress({ type: 'api', target: API_ROOT + path }, 'https://app.test', () => ''),
    );
  expect([...new Set(open.map(({ path }) => path.split('/')[1]))].sort().join(' ')).toBe(
    'actions analytics approvals apps automation data forms notifications storage',
  );
});

it('says where each name starts', () => {
  expect(placeholdersIn('/${record.city}/{param.q}')).toEqual([
    { of: 'record', name: 'city', at: 10 },
    { of: 'param', name: 'q', at: 23 },
  ]);
});
