import { t } from '../words/t.js';

/** The two things that can be granted: the catalog's type, and the system object and field that hold the grant. */
export const GRANT_KINDS = [
  {
    type: 'permission',
    label: t('Permission set'),
    pluralLabel: t('Permission sets'),
    grantLabel: t('Grant a permission set'),
    noneLabel: t('No permission set is granted'),
    object: 'sys_user_permission_set',
    field: 'permission_set',
  },
  {
    type: 'position',
    label: t('Position'),
    pluralLabel: t('Positions'),
    grantLabel: t('Grant a position'),
    noneLabel: t('No position is granted'),
    object: 'sys_user_position',
    field: 'position',
  },
] as const;

export type GrantKind = (typeof GRANT_KINDS)[number];
