import { z } from 'zod';
import { NameSchema } from './names.js';

/** Lets a set's holders grant some other sets to the members of a business unit. */
export const AdminScopeSchema = z.strictObject({
  /** The unit's `id` or `external_id`. */
  businessUnit: z.string().regex(/^[^\0]{1,255}$/, 'A unit is named by 1 to 255 characters'),
  /** The units below it count too. It is off by default. */
  includeSubtree: z.boolean().optional(),
  /** Its holders may grant and revoke. It is off by default. */
  manageAssignments: z.boolean().optional(),
  assignablePermissionSets: z.array(NameSchema).optional(),
});

export type AdminScope = z.infer<typeof AdminScopeSchema>;

export const DelegationSchema = z.object({
  businessUnit: z.string(),
  includeSubtree: z.boolean(),
  permission: z.array(z.string()),
  position: z.array(z.string()),
});

/** What an `adminScope` comes to for one of its holders: the names that they may grant, by type, and where. */
export type Delegation = z.infer<typeof DelegationSchema>;
