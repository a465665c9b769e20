import type { MigrationNote } from '../migration-note.js';

export default {
  id: 'typed-client-checks-objects',
  protocol: 18,
  surface:
    'With `createClient<Objects>`: an `object` under `client.api` that is not one of yours, type arguments written by hand on `get`, `list`, `all` and `aggregate`, and TypeScript before 5.4. They no longer compile.',
  replacement:
    'Run `objectsmith types` again, and remove the type arguments. For a name that is only known at run time, use a client without `Objects`.',
  reason: 'A misspelt object in a batch compiled, and failed only when it ran.',
} satisfies MigrationNote;
