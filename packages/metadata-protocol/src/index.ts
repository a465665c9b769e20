export { namesOrganization } from './admit/refuse-organization-scope.js';
export * from './metadata-protocol.js';
export type * from './services.js';
export { defineVerb, DryRun, type Verb } from './verb.js';
export { uninstall } from './verbs/delete-package.js';
export type { ImportReport } from './verbs/import-legacy.js';
export { shipPackages } from './verbs/ship-packages.js';
export type { RawRequest } from './write-path/write-metadata.js';
