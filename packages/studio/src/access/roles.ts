import type { Role } from '@objectsmith/spec';
import type { Choice } from '../ui/select.js';
import { t } from '../words/t.js';

export const ROLES: readonly Choice<Role>[] = [
  { value: 'member', label: t('Member') },
  { value: 'admin', label: t('Admin') },
  { value: 'owner', label: t('Owner') },
];

export function roleLabel(role: string): string {
  return ROLES.find(({ value }) => value === role)?.label ?? role;
}

export const ROLE_HINT = t(
  'A member can do what is granted. Admins and owners reach every record, and manage members.',
);
