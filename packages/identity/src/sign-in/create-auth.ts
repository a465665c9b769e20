import type { Logger } from '@objectsmith/core';
import { API_ROOT } from '@objectsmith/spec';
import { betterAuth } from 'better-auth/minimal';
import { bearer } from 'better-auth/plugins/bearer';
import type { Directory } from '../directory.js';
import { loadPrincipal } from '../load-principal.js';
import { systemTablesAdapter } from './adapter.js';
import { changePassword } from './change-password.js';
import { signInByEmail } from './sign-in-by-email.js';

export interface AuthOptions {
  secret: string;
  baseUrl: string;
  logger: Logger;
}

/** better-auth's handler, set up for passwords and sessions alone. */
export function createAuth(
  directory: Directory,
  { secret, baseUrl, logger }: AuthOptions,
): (request: Request) => Promise<Response> {
  const auth = betterAuth({
    secret,
    baseURL: baseUrl,
    basePath: `${API_ROOT}/auth`,
    database: systemTablesAdapter(directory),
    emailAndPassword: { enabled: true, disableSignUp: true },
    plugins: [bearer(), signInByEmail(), changePassword(directory)],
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
      additionalFields: { activeOrganizationId: { type: 'string', required: false, input: false } },
    },
    databaseHooks: {
      session: {
        create: {
          async before(session) {
            const user = await loadPrincipal(directory.reader, session.userId, null, false);
            const oldest = user?.memberships[0];
            return { data: { ...session, activeOrganizationId: oldest?.organizationId ?? null } };
          },
        },
      },
    },
  });
  return auth.handler;
}
