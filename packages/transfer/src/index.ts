export * from './transfer-feature.js';
