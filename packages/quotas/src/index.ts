export * from './limit.js';
export * from './quotas-feature.js';
