import { isWalled, organizationActedOn } from '@objectsmith/core';
import { MEMBERS, ORGANIZATIONS, type SignedIn } from '@objectsmith/identity';
import type { RouteAnswer, RouteQuery } from '@objectsmith/spec';
import { redirectUriOf, type Context } from '../context.js';
import { PROVIDERS } from '../tables.js';
import { listChanges } from './audit.js';
import { demandManager } from './authority.js';
import { providersOf, sharedProviders } from './find-providers.js';
import { shown } from './shown.js';

export async function listProviders(
  context: Context,
  caller: SignedIn,
  query: RouteQuery<'listSsoProviders'>,
): Promise<RouteAnswer<'listSsoProviders'>> {
  const { reader } = context.identity.directory;
  const access = context.environment.accessOf(caller);
  const organizationId = caller.isOperator
    ? (query.organizationId ?? access.active?.organizationId ?? null)
    : organizationActedOn(access, query.organizationId);
  demandManager(context, caller, organizationId);
  const providers = [
    ...(caller.isOperator ? await sharedProviders(reader) : []),
    ...(organizationId === null ? [] : await providersOf(reader, organizationId)),
  ];
  return {
    providers: providers.map((each) => shown(context, each)),
    redirectBase: redirectUriOf(context, ''),
    events: await listChanges(
      reader,
      caller.isOperator ? [null, organizationId] : [organizationId],
    ),
  };
}

/** What a stranger may know. Where there is one organization, its provider is no secret. */
export async function listChoices(context: Context): Promise<RouteAnswer<'getSsoChoices'>> {
  const { environment, identity, issuers } = context;
  const { reader } = identity.directory;
  const { posture, defaultOrganizationId } = environment.tenancy;
  const open = [
    ...(await sharedProviders(reader)),
    ...(isWalled(posture) ? [] : await providersOf(reader, defaultOrganizationId)),
  ];
  return {
    providers: open
      .filter(({ issuer }) => issuers.has(issuer))
      .map(({ providerId, label }) => ({ providerId, label })),
    hasOthers: (await reader.table(PROVIDERS).count()) > open.length,
  };
}

/** The environment's providers, and those of the caller's organizations, also of one that is closed to this session. */
export async function listConnections(
  context: Context,
  { userId, confinedTo, closed = [] }: SignedIn,
): Promise<RouteAnswer<'listSsoConnections'>> {
  if (confinedTo !== undefined) return { connections: [] };
  const { reader } = context.identity.directory;
  const own = (await reader.table(MEMBERS).find({ userId })).map((each) => each.organizationId);
  const providers = [...(await sharedProviders(reader)), ...(await providersOf(reader, own))];
  const organizations = await reader
    .table(ORGANIZATIONS)
    .find({ id: providers.flatMap(({ organizationId }) => organizationId ?? []) });
  return {
    connections: providers.map(({ providerId, label, organizationId }) => ({
      providerId,
      label,
      organizationName: organizations.find(({ id }) => id === organizationId)?.name ?? null,
      required: closed.some((id) => id === organizationId),
    })),
  };
}
