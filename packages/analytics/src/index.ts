export * from './analytics-feature.js';
