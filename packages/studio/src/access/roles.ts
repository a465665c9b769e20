import type { Role } from '@objectsmith/spec';
import type { Choice } from '../ui/select.js';

export const ROLES: readonly Choice<Role>[] = [
  { value: 'member', label: 'Member' },
  { value: 'admin', label: 'Admin' },
  { value: 'owner', label: 'Owner' },
];

export const ROLE_HINT =
  'A member can do what is granted. Admins and owners reach every record, and manage members.';
