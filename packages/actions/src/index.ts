export * from './actions-feature.js';
