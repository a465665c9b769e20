import type { Principal } from '@objectsmith/core';
import type { SsoProvider } from '@objectsmith/spec';
import type { Context } from '../context.js';

/** Whoever controls a provider can sign in as its users, so the log says who set it to what. */
export function logChange(
  { logger }: Context,
  { userId }: Principal,
  change: 'added' | 'changed' | 'removed',
  provider: SsoProvider,
): void {
  logger.info({ userId, provider }, `A provider for single sign-on was ${change}.`);
}
