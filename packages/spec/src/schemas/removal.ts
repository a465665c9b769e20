import { z } from 'zod';

const NamedSchema = z.object({ type: z.string(), name: z.string() });

export const RemovedOrganizationSchema = z.object({
  id: z.string(),
  name: z.string(),
  slug: z.string(),
  createdAt: z.string(),
  removedAt: z.string(),
  /** When its erasure begins, or began. */
  eraseAt: z.string(),
  /** It can be restored while it is `removed`. */
  state: z.enum(['removed', 'erasing']),
  /** Why the last try at erasing it failed. It is tried again. */
  failure: z.string().nullable(),
});

export type RemovedOrganization = z.infer<typeof RemovedOrganizationSchema>;

/** What goes with an organization. */
export const RemovalPlanSchema = z.object({
  organization: RemovedOrganizationSchema.pick({ id: true, name: true, slug: true }),
  eraseAt: z.string(),
  members: z.int(),
  /** The users who belong to no other organization, and are erased with it. */
  accounts: z.int(),
  records: z.array(z.object({ object: z.string(), isRetired: z.boolean(), count: z.int() })),
  /** The records outside tenancy that point at its records. They stay, and those lookups are emptied. */
  links: z.array(z.object({ object: z.string(), field: z.string(), count: z.int() })),
  /** Its rows in the system tables. */
  tables: z.array(z.object({ table: z.string(), count: z.int() })),
  /** The packages and items that it made. Those that others depend on stay, as the operator's. */
  items: z.array(NamedSchema.extend({ stays: z.boolean() })),
});

export type RemovalPlan = z.infer<typeof RemovalPlanSchema>;

const HandedFieldSchema = z.object({
  object: z.string(),
  field: z.string(),
  /** Whether `clear` may name it. */
  isOptional: z.boolean(),
  /** The records in which the heir takes the user's place, and those in which nobody does. */
  handed: z.int(),
  emptied: z.int(),
});

export type HandedField = z.infer<typeof HandedFieldSchema>;

/** What erasing a user does. */
export const UserErasurePlanSchema = z.object({
  userId: z.string(),
  /** An account stays for as long as another organization knows it. */
  account: z.enum(['erased', 'stays']),
  /** One for each organization. That without one is for the records outside tenancy. */
  handOvers: z.array(
    z.object({
      organizationId: z.string().nullable(),
      heirId: z.string().nullable(),
      fields: z.array(HandedFieldSchema),
    }),
  ),
});

export type UserErasurePlan = z.infer<typeof UserErasurePlanSchema>;
