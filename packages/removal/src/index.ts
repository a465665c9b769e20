export * from './removal-feature.js';
