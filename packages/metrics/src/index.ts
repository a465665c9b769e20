export * from './metrics-feature.js';
