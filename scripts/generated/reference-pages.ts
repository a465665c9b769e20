import type { Route } from '@objectsmith/spec';
import type { Spec } from '../repo/load-spec.js';
import { code, GENERATED_NOTE, table } from './markdown.js';

const WHO = { public: 'Anyone', user: 'Signed in', operator: 'The operator' };

export function routesPage({ ROUTES }: Spec): string {
  const rows = Object.entries<Route>(ROUTES).map(
    ([id, { method, path, access, scope, summary }]) => [
      code(`${method} ${path}`),
      code(id),
      typeof access === 'string' ? WHO[access] : access.map(code).join(' or '),
      code(scope),
      summary,
    ],
  );
  return `# Routes

${GENERATED_NOTE}

Paths are under \`/api/v1\`, and \`/openapi.json\` has their schemas. The name is the [client's](client.md). Record routes
also check the caller's permissions on the object. The scope is [what an API key needs](api-keys.md#which-scope-a-route-takes).

${table(['Route', 'Name', 'Who', 'Scope', 'Does'], rows)}
`;
}

export function errorsPage({ ERROR_STATUS, ERROR_LEDGER, RETIRED_CODES }: Spec): string {
  const rows = Object.entries(ERROR_STATUS)
    .sort(([a, first], [b, second]) => first - second || (a < b ? -1 : 1))
    .map(([name, status]) => {
      const emitters = Object.entries(ERROR_LEDGER).filter(([, codes]) => name in codes);
      return [
        String(status),
        code(name),
        emitters.map(([each]) => code(each)).join(', ') || 'Any package',
      ];
    });
  const retired = Object.entries(RETIRED_CODES).map(([name, why]) => [code(name), why]);
  return `# Error codes

${GENERATED_NOTE}

Every error has [one shape](api.md#errors), and a code always comes with the same status. Branch on the code; the
message is for people, and may change.

${table(['Status', 'Code', 'Comes from'], rows)}

## Retired codes

No answer has these any more. [Upgrading](upgrading.md) says what takes their place.

${table(['Code', 'Why'], retired)}
`;
}
