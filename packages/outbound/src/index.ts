export * from './calls/call-out.js';
export * from './calls/signature.js';
export * from './credentials/credential-holder.js';
export type { CredentialChange } from './credentials/credential-ledger.js';
export * from './credentials/credentials-participant.js';
export * from './credentials/move-stored-credentials.js';
export { willHold } from './credentials/plan-credentials.js';
export { oweSealedHistory, owesSealedHistory } from './credentials/seal-history.js';
export * from './credentials/vault.js';
