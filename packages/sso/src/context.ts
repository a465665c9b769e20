import type { Cipher, CoreParts } from '@objectsmith/feature';
import { API_ROOT, ROUTES } from '@objectsmith/spec';
import type { AllowedIssuers } from './issuer/allowed-issuers.js';

/** What the feature's routes work with. */
export interface Context extends Pick<
  CoreParts,
  'environment' | 'identity' | 'baseUrl' | 'logger'
> {
  issuers: AllowedIssuers;
  cipher: Cipher;
  trustedOrigins: readonly string[];
  openSignUp: boolean;
}

/** Where an issuer sends browsers back to. */
export function redirectUriOf({ baseUrl }: Context, providerId: string): string {
  return baseUrl() + API_ROOT + ROUTES.ssoCallback.path.replace(':providerId', providerId);
}
