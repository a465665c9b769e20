import type { MigrationNote } from '../migration-note.js';

export default {
  id: 'walled-catalog-package-writes-retired',
  protocol: 18,
  surface:
    'Under the `group` and `isolated` postures, a package write by anyone but the operator when either side of it holds a position, permission set or capability: install, upgrade, uninstall, publish, discard, revert, roll back, duplicate or adopt. It answers 403 with `details.catalogItems`, even to a holder of `manage_metadata`.',
  replacement:
    "Have the operator make the change, and let each organization's admins grant what it defines, through `sys_user_permission_set` and `sys_user_position`. A package that tenants install themselves keeps to plain objects and views.",
  reason:
    "The catalog decides access in every organization, so a tenant who could change it could move other tenants' permissions.",
} satisfies MigrationNote;
