import type { MigrationNote } from '../migration-note.js';

export default {
  id: 'package-uninstall-environment-wide',
  protocol: 18,
  surface:
    'The keys `organizationId` and `allTenants` of an uninstall, and the code `TENANT_SCOPE_REQUIRED` that asked for one of them. Either key, with any value, answers 400 `INVALID_REQUEST`.',
  replacement:
    'Send `DELETE /packages/:id` with neither key. It removes the package for every organization, with the grants of its catalog; `dryRun=true` shows that first. To take a package from one organization alone, end its grants there.',
  reason:
    'A package is installed once, in the environment. Ignoring the keys would turn a request meant for one organization into an uninstall for all.',
} satisfies MigrationNote;
