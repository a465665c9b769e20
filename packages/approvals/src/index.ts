export * from './approvals-feature.js';
