export * from './automation-feature.js';
export { openForm } from './forms/open-form.js';
