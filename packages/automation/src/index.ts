export * from './automation-feature.js';
export * from './definition/template-references.js';
export { openForm } from './forms/open-form.js';
