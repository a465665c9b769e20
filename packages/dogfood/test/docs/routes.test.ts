import { ROUTES } from '@objectsmith/spec';
import { expect, it } from 'vitest';
import { ROOT } from '../support/cli.js';

const WHO = { public: 'Anyone', user: 'Signed in', operator: 'The operator' };

it('has a reference page that is the route ledger (`npm test -- routes --update` rewrites it)', async () => {
  const rows = Object.entries(ROUTES).map(([id, { method, path, access, summary }]) => {
    const who = Array.isArray(access)
      ? access.map((name) => `\`${name}\``).join(' or ')
      : WHO[access];
    return `| \`${method} ${path}\` | \`${id}\` | ${who} | ${summary} |`;
  });
  const page = [
    '# Routes',
    '',
    'Generated from the route ledger. Paths are under `/api/v1`, and `/openapi.json` has their schemas. The name is',
    "the [client's](client.md). Record routes also check the caller's permissions on the object.",
    '',
    '| Route | Name | Who | Does |',
    '| --- | --- | --- | --- |',
    ...rows,
    '',
  ];
  await expect(page.join('\n')).toMatchFileSnapshot(`${ROOT}docs/routes.md`);
});
