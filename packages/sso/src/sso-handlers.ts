import { parseRequest } from '@objectsmith/core';
import type { Handlers } from '@objectsmith/feature';
import { AttemptLimiter, sessionOf, type Visitor } from '@objectsmith/identity';
import { SsoProviderIdSchema, type SSO_ROUTES } from '@objectsmith/spec';
import type { Context } from './context.js';
import { auditChange } from './providers/audit.js';
import { managedProvider } from './providers/authority.js';
import { listChoices, listConnections, listProviders } from './providers/list-providers.js';
import { registerProvider } from './providers/register-provider.js';
import { shown } from './providers/shown.js';
import { dropProvider } from './providers/store-provider.js';
import { updateProvider } from './providers/update-provider.js';
import { begin } from './sign-in/begin.js';

/** Sign-ins that one client may begin in a minute. A whole office may share its address. */
const ATTEMPTS = 120;

export function ssoHandlers(
  context: Context,
  rateLimit: boolean,
): Handlers<keyof typeof SSO_ROUTES> {
  const limiter = new AttemptLimiter();
  const { directory, signIn } = context.identity;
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
}
