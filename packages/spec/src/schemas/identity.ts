import { z } from 'zod';
import { isEmailAddress } from '../addresses.js';

/** What an organization is called in addresses and commands. */
export const SlugSchema = z
  .string()
  .regex(/^[a-z0-9][a-z0-9_-]{0,62}$/, 'A slug holds lower-case letters, digits, "-" and "_"');

export const RoleSchema = z.enum(['member', 'admin', 'owner']);
export type Role = z.infer<typeof RoleSchema>;

export const RungSchema = z.enum(['PLATFORM_ADMIN', 'TENANT_ADMIN', 'MEMBER']);
export type Rung = z.infer<typeof RungSchema>;

/** Text no longer than an address. A pattern would overflow the stack on megabytes, so the checks end here. */
export const AddressTextSchema = z
  .string()
  .trim()
  .max(254, { error: 'An email address has at most 254 characters', abort: true });

export const EmailSchema = AddressTextSchema.refine(
  // An address is shown to admins and in logs, where such characters could make it pass for another.
  (text) => isEmailAddress(text) && !/[\p{C}<>",;]/u.test(text),
  'Expected an email address',
).toLowerCase();

export const PasswordSchema = z
  .string()
  .min(8, 'A password has at least 8 characters')
  .max(128, 'A password has at most 128 characters');

export const UserSchema = z.object({ id: z.string(), email: z.string(), name: z.string() });
export type User = z.infer<typeof UserSchema>;

export const OrganizationSchema = z.object({
  id: z.string(),
  name: z.string(),
  slug: z.string(),
  timeZone: z.string(),
  createdAt: z.string(),
});

export type Organization = z.infer<typeof OrganizationSchema>;

export const MemberSchema = z.object({
  id: z.string(),
  organizationId: z.string(),
  userId: z.string(),
  role: RoleSchema,
  createdAt: z.string(),
});

export type Member = z.infer<typeof MemberSchema>;

export const InvitationSchema = z.object({
  /** The secret that joining takes. */
  id: z.string(),
  organizationId: z.string(),
  email: z.string(),
  role: RoleSchema,
  status: z.enum(['pending', 'accepted']),
  inviterId: z.string(),
  expiresAt: z.string(),
  createdAt: z.string(),
});

export type Invitation = z.infer<typeof InvitationSchema>;
