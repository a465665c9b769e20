import { createHash, randomBytes } from 'node:crypto';

/** Tells an API key from a session token. */
export const API_KEY_PREFIX = 'osk_';

/** A random secret that is safe in a URL, a header and a shell. */
export function newSecret(bytes = 24): string {
  return randomBytes(bytes).toString('hex');
}

/** What is stored in place of a token, key or invitation. They are random, so one fast hash will do. */
export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

/** Hashes a password as sign-in will verify it. */
export async function hashPassword(password: string): Promise<string> {
  return (await import('better-auth/crypto')).hashPassword(password);
}
