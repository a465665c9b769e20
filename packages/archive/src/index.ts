export { AccountProofs } from './account-proofs.js';
export { BUILT_IN, CORE_PARTS } from './core-parts.js';
export * from './export/export-tenant.js';
export * from './import/import-tenant.js';
export type { Contents } from './manifest.js';
