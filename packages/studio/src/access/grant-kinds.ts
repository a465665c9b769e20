/** The two things that can be granted: the catalog's type, and the system object and field that hold the grant. */
export const GRANT_KINDS = [
  {
    type: 'permission',
    label: 'Permission set',
    object: 'sys_user_permission_set',
    field: 'permission_set',
  },
  { type: 'position', label: 'Position', object: 'sys_user_position', field: 'position' },
] as const;

export type GrantKind = (typeof GRANT_KINDS)[number];
