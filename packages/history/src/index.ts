export * from './history-feature.js';
