export { inCurrentForm } from './current-form.js';
export * from './import-legacy.js';
export * from './legacy-feature.js';
export { legacyRows } from './legacy-rows.js';
export type { LegacyRow } from './tables.js';
