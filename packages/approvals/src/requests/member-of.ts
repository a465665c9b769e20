import type { Access } from '@objectsmith/core';
import type { Member } from './powers.js';

/** A caller in their active organization. Without one, they are in an organization that has no requests. */
export function memberOf({ user, active }: Access): Member {
  return {
    userId: user?.id ?? '',
    organizationId: active?.organizationId ?? '',
    isAdmin: active !== undefined && active.rung !== 'MEMBER',
  };
}
