export * from './delivery/forget-records.js';
export * from './webhooks-feature.js';
