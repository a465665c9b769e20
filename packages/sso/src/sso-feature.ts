import { parseRequest } from '@objectsmith/core';
import { Cipher, staysBehind, type CoreParts, type FeatureWithRoutes } from '@objectsmith/feature';
import { AttemptLimiter, SESSIONS, sessionOf, type Visitor } from '@objectsmith/identity';
import { SsoProviderIdSchema, type SSO_ROUTES } from '@objectsmith/spec';
import type { Context } from './context.js';
import { AllowedIssuers } from './issuer/allowed-issuers.js';
import { auditChange } from './providers/audit.js';
import { managedProvider } from './providers/authority.js';
import { demandProvider } from './providers/find-providers.js';
import { listChoices, listConnections, listProviders } from './providers/list-providers.js';
import { registerProvider } from './providers/register-provider.js';
import { shown } from './providers/shown.js';
import { dropProvider } from './providers/store-provider.js';
import { updateProvider } from './providers/update-provider.js';
import { begin } from './sign-in/begin.js';
import { ceilingOf } from './sign-in/ceiling-of.js';
import { closedTo } from './sign-in/closed-to.js';
import { DOMAINS, LINKS, PROVIDERS } from './tables.js';

/** Sign-ins that one client may begin in a minute. A whole office may share its address. */
const ATTEMPTS = 120;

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
    handlers(parts) {
      const [context, limiter] = [contextOf(parts), new AttemptLimiter()];
      const { directory, signIn } = parts.identity;
      const count = ({ address }: Visitor): unknown =>
        rateLimit && limiter.admit([[address, ATTEMPTS]]);
      return {
        registerSsoProvider: async ({ caller, body }) =>
          shown(context, await registerProvider(context, caller, body)),
        updateSsoProvider: async ({ caller, body }) =>
          shown(context, await updateProvider(context, caller, body)),
        deleteSsoProvider: ({ caller, body }) =>
          directory.change(async (transaction) => {
            const provider = await managedProvider(context, transaction, caller, body.providerId);
            await dropProvider(transaction, provider);
            await auditChange(context, transaction, caller, 'removed', provider);
            return { success: true as const };
          }),
        listSsoProviders: ({ caller, query }) => listProviders(context, caller, query),
        getSsoChoices: () => listChoices(context),
        listSsoConnections: ({ caller }) => listConnections(context, caller),
        signInSso({ visitor, body }) {
          count(visitor);
          return begin(context, body);
        },
        connectSso({ visitor, caller, body }) {
          count(visitor);
          return begin(context, body, sessionOf(caller));
        },
        ssoCallback({ visitor, params, query }) {
          parseRequest(SsoProviderIdSchema, params.providerId);
          return signIn.forward('ssoCallback', { ...visitor, token: undefined }, { params, query });
        },
      };
    },
  };
}
