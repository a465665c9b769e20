/** In place of a provider's domains: any. Only the environment's providers may have it. */
export const ANY_DOMAIN = '*';
