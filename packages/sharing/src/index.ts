export * from './sharing-feature.js';
