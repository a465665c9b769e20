import { z } from 'zod';

/** Each of these includes those before it. */
const METADATA_SCOPES = [
  'metadata:read',
  'metadata:plan',
  'metadata:draft',
  'metadata:publish',
] as const;

/** What an API key can be limited to. Neither scope of records includes the other. */
export const KEY_SCOPES = ['records:read', 'records:write', ...METADATA_SCOPES] as const;

export const KeyScopeSchema = z.enum(KEY_SCOPES);

export type KeyScope = z.infer<typeof KeyScopeSchema>;

/** How far an API key is limited. */
export interface KeyLimits {
  /** Null for a key that can do all that its user can. */
  scopes: readonly KeyScope[] | null;
  /** The objects whose records it reaches, by the ids of their tables, which outlast a rename. Null for all. */
  objects: readonly string[] | null;
}

/** An API key, as history names it. */
export const KeyNameSchema = z.object({ id: z.string(), name: z.string() });

export type KeyName = z.infer<typeof KeyNameSchema>;

/** The key by which something was done. It is absent for a session, and for the key of another organization. */
export const BY_KEY = { key: KeyNameSchema.optional() };

/** A key with its limits, and with its objects by their present names. */
export const KeyTermsSchema = KeyNameSchema.extend({
  scopes: z.array(KeyScopeSchema).nullable(),
  objects: z.array(z.string()).nullable(),
});

export type KeyTerms = z.infer<typeof KeyTermsSchema>;

/** Whether a key's objects take in a table. */
export function reachesTable(key: KeyLimits | undefined, tableId: string): boolean {
  return key?.objects?.includes(tableId) ?? true;
}

/** Whether a key has a scope, or one that includes it. Without a key, or without scopes, nothing is limited. */
export function holdsScope(key: KeyLimits | undefined, scope: KeyScope): boolean {
  if (!key?.scopes) return true;
  const { scopes } = key;
  const rank = METADATA_SCOPES.findIndex((each) => each === scope);
  return (rank < 0 ? [scope] : METADATA_SCOPES.slice(rank)).some((each) => scopes.includes(each));
}
