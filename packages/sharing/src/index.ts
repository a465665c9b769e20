export * from './organization/find-members.js';
export { eraseShares } from './shares/orphans.js';
export * from './sharing-feature.js';
export { restamp, stampsOf } from './stamps.js';
