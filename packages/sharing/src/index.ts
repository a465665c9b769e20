export * from './organization/find-members.js';
export * from './sharing-feature.js';
export { restamp, stampsOf } from './stamps.js';
