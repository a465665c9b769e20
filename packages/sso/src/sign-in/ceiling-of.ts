import type { Powers } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import type { SessionRow } from '@objectsmith/identity';
import { consentOf } from '../accounts/link-account.js';
import { LINKS, PROVIDERS } from '../tables.js';

/** A user may be promoted after a provider has opened their account. Without their consent, its session does not rise with them. */
export async function ceilingOf(store: Store, session: SessionRow): Promise<Powers | null> {
  const [{ userId }, id] = [session, session.providerId ?? ''];
  const provider = await store.table(PROVIDERS).first({ id });
  // It has gone since the session was read.
  if (!provider) return { role: 'member', capabilities: [] };
  const consent = await consentOf(store, userId);
  const isConnected = await store.table(LINKS).first({ provider: id, userId, consent });
  return isConnected ? null : provider.ceiling;
}
