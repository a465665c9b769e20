import type { Logger } from '@objectsmith/core';
import { API_ROOT } from '@objectsmith/spec';
import { betterAuth } from 'better-auth/minimal';
import { bearer } from 'better-auth/plugins/bearer';
import type { Directory } from '../directory.js';
import { loadPrincipal } from '../load-principal.js';
import { secondFactorPlugins } from '../second-factor/plugins.js';
import { systemTablesAdapter } from './adapter.js';
import { changePassword } from './change-password.js';
import { modelsOf } from './models.js';
import { signInByEmail } from './sign-in-by-email.js';
import type { SignInExtension } from './sign-in-extension.js';
import { ADDRESS_HEADER } from './visitor.js';

export interface AuthOptions {
  secret: string;
  baseUrl: string;
  logger: Logger;
}

const OURS = { type: 'string', required: false, input: false } as const;

/** better-auth's handler, set up for passwords, second factors, sessions and what the features add. */
export async function createAuth(
  directory: Directory,
  extensions: readonly SignInExtension[],
  { secret, baseUrl, logger }: AuthOptions,
): Promise<(request: Request) => Promise<Response>> {
  const added = await Promise.all(extensions.flatMap((extension) => extension.load?.() ?? []));
  const auth = betterAuth({
    secret,
    baseURL: baseUrl,
    basePath: `${API_ROOT}/auth`,
    database: systemTablesAdapter(directory, modelsOf(extensions)),
    emailAndPassword: { enabled: true, disableSignUp: true },
    plugins: [
      ...secondFactorPlugins(directory, new URL(baseUrl).hostname),
      bearer(),
      signInByEmail(),
      changePassword(directory),
      ...added.flatMap(({ plugins }) => plugins),
    ],
    telemetry: { enabled: false },
    // Attempts are limited by `SignIn`, and origins checked by the dispatcher, for every route alike.
    rateLimit: { enabled: false },
    advanced: {
      disableCSRFCheck: true,
      disableOriginCheck: true,
      useSecureCookies: baseUrl.startsWith('https:'),
    },
    onAPIError: { throw: true },
    logger: {
      level: 'error',
      log: (_level, message) => logger.info({ source: 'better-auth' }, message),
    },
    session: {
      additionalFields: {
        activeOrganizationId: OURS,
        method: OURS,
        providerId: OURS,
        secondFactor: OURS,
        confinedTo: OURS,
      },
    },
    // A sweep clears them.
    verification: { disableCleanup: true },
    databaseHooks: {
      session: {
        create: {
          async before(session, request) {
            const user = await loadPrincipal(directory.reader, session.userId, null, false);
            const oldest = user?.memberships[0];
            const activeOrganizationId: unknown =
              session.confinedTo ?? session.activeOrganizationId ?? oldest?.organizationId ?? null;
            const ipAddress = request?.headers?.get(ADDRESS_HEADER);
            return { data: { ...session, activeOrganizationId, ipAddress } };
          },
        },
      },
    },
  });
  return auth.handler;
}
