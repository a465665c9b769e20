export * from './limit.js';
export * from './quotas-feature.js';
export { Stock, type StockKind } from './stock.js';
