export * from './automation-feature.js';
