import { ANY_DOMAIN, EmailSchema } from '@objectsmith/spec';
import { Refusal } from '../refusal.js';
import type { ProviderRow } from '../tables.js';

/** Whom an issuer vouches for. Only the subject has been checked. */
export interface Person {
  subject: string;
  email: unknown;
  name: unknown;
  /** Absent if the issuer does not say. */
  isVerified: boolean | undefined;
}

export function domainOf(email: string): string {
  return email.slice(email.lastIndexOf('@') + 1);
}

export function demandDomain({ domains }: Pick<ProviderRow, 'domains'>, email: string): void {
  if (domains.includes(ANY_DOMAIN) || domains.includes(domainOf(email))) return;
  throw new Refusal('domain_not_allowed', `${domainOf(email)} is none of its domains.`);
}

/** A person's address, if the provider may speak for it. */
export function addressOf(
  provider: Pick<ProviderRow, 'domains' | 'trustEmail'>,
  { email: claimed, isVerified = provider.trustEmail }: Pick<Person, 'email' | 'isVerified'>,
): string {
  // Trimmed, or with the Kelvin sign made a "k", one address would pass for another.
  const isPlain = typeof claimed === 'string' && claimed === claimed.trim().normalize('NFKC');
  const email = isPlain ? EmailSchema.safeParse(claimed).data : undefined;
  if (email === undefined) {
    throw new Refusal('email_not_found', 'The issuer gave no usable "email". Check the scopes.');
  }
  if (!isVerified) {
    throw new Refusal('email_not_verified', 'The issuer did not say "email_verified": true.');
  }
  demandDomain(provider, email);
  return email;
}

/** What a new account is called. */
export function nameOf({ name }: Pick<Person, 'name'>, email: string): string {
  const text = typeof name === 'string' ? name.replace(/[\p{Cc}\p{Cs}]/gu, ' ').trim() : '';
  return text === '' ? email : Array.from(text).slice(0, 100).join('');
}
