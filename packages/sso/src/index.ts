export * from './sso-feature.js';
export { isFitIssuer } from './issuer/allowed-issuers.js';
