export type { SignedIn } from './authenticator.js';
export * from './create-identity.js';
export * from './first-boot.js';
export type { Cohort, EndedGrant, Grants } from './grants.js';
export { loadPrincipal } from './load-principal.js';
export { AttemptLimiter } from './sign-in/attempt-limiter.js';
export type { Visitor } from './sign-in/sign-in.js';
export * from './reset-password.js';
