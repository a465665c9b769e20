import {
  Cipher,
  onFirstRequest,
  staysBehind,
  type CoreParts,
  type FeatureWithRoutes,
} from '@objectsmith/feature';
import { SESSIONS } from '@objectsmith/identity';
import { SSO_ROUTES } from '@objectsmith/spec';
import type { Context } from './context.js';
import { AllowedIssuers } from './issuer/allowed-issuers.js';
import { demandProvider } from './providers/find-providers.js';
import { ceilingOf } from './sign-in/ceiling-of.js';
import { closedTo } from './sign-in/closed-to.js';
import { DOMAINS, LINKS, PROVIDERS } from './tables.js';

export interface SsoSettings extends Pick<Context, 'trustedOrigins' | 'openSignUp'> {
  /** The issuers that may be called. */
  issuers: readonly string[];
  /** The `host:port` pairs, beside its own, at which an issuer may be called. */
  hosts: readonly string[];
  rateLimit: boolean;
}

/** Signs people in through OpenID Connect providers. */
export function sso(settings: SsoSettings): FeatureWithRoutes<keyof typeof SSO_ROUTES> {
  const { trustedOrigins, openSignUp, rateLimit } = settings;
  const issuers = new AllowedIssuers(settings.issuers, settings.hosts);
  const contextOf = ({ environment, identity, baseUrl, logger, secret }: CoreParts): Context => ({
    ...{ environment, identity, baseUrl, logger, issuers, trustedOrigins, openSignUp },
    cipher: new Cipher(secret, 'objectsmith single sign-on'),
  });
  return {
    tables: [PROVIDERS, DOMAINS, LINKS],
    archive: [
      staysBehind(
        "A sign-in provider opens accounts, so no file may bring one. Its secret, its redirect address and the operator's trust hold only here. Add it again there.",
        PROVIDERS,
        DOMAINS,
        LINKS,
      ),
    ],
    signIn: (parts) => ({
      async load() {
        const { callbackPlugin } = await import('./sign-in/callback-plugin.js');
        return { plugins: [callbackPlugin(contextOf(parts))] };
      },
      async admit(transaction, { providerId }) {
        if (providerId !== null) await demandProvider(transaction, providerId);
      },
      closedTo,
      ceilingOf,
      async onReclaimed(transaction, userId) {
        await transaction.table(LINKS).delete({ userId });
      },
    }),
    async onLeaving(transaction, { organizationId, userId }) {
      await transaction.table(LINKS).delete({ organizationId, userId });
    },
    onShutOut:
      () =>
      async (transaction, { organizationId, userId }) => {
        await transaction.table(SESSIONS).delete({ userId, confinedTo: organizationId });
      },
    handlers: (parts) =>
      onFirstRequest(SSO_ROUTES, async () => {
        const { ssoHandlers } = await import('./sso-handlers.js');
        return ssoHandlers(contextOf(parts), rateLimit);
      }),
  };
}
