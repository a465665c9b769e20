export * from './history-feature.js';
export { loggedValues } from './log/logged-values.js';
