export * from './webhooks-feature.js';
