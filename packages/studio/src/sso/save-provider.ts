import { ANY_DOMAIN, type SsoProvider } from '@objectsmith/spec';
import { api } from '../server/client.js';

const BLANK = {
  ...{ providerId: '', label: '', issuer: '', domain: '', clientId: '', clientSecret: '' },
  ...{ autoJoin: true, trustEmail: false, required: false, domainVerified: false },
};

export type ProviderValues = typeof BLANK;

/** What the form begins with. The secret is never known. */
export function valuesOf(provider: SsoProvider | undefined, isOperator: boolean): ProviderValues {
  if (!provider) return { ...BLANK, domainVerified: isOperator };
  const { organizationId, redirectURI, oidcConfig, ...settings } = provider;
  return { ...settings, clientId: oidcConfig.clientId, clientSecret: '' };
}

export function addProvider(
  { clientId, clientSecret, ...settings }: ProviderValues,
  organizationId: string | null,
): Promise<SsoProvider> {
  const oidcConfig = { clientId, clientSecret };
  return api.registerSsoProvider({
    body: { ...settings, oidcConfig, organizationId: organizationId ?? undefined },
  });
}

/** Sends only what was edited, so that another window's change stays. */
export function changeProvider(
  values: ProviderValues,
  first: ProviderValues,
): Promise<SsoProvider> {
  const edited = Object.entries(values).filter(
    ([key, value]) => value !== first[key as keyof ProviderValues],
  );
  const { clientId, clientSecret, ...settings }: Partial<ProviderValues> =
    Object.fromEntries(edited);
  const oidcConfig =
    (clientId ?? clientSecret) === undefined ? undefined : { clientId, clientSecret };
  // With a new `*`, the server would otherwise turn off what the form shows as on.
  const { autoJoin } = settings.domain?.includes(ANY_DOMAIN) ? values : settings;
  const body = { ...settings, providerId: first.providerId, oidcConfig, autoJoin };
  return api.updateSsoProvider({ body });
}
