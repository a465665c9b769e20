export { eraseShares } from './shares/orphans.js';
export * from './sharing-feature.js';
