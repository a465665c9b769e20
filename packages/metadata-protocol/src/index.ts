export { namesOrganization } from './admit/refuse-organization-scope.js';
export * from './metadata-protocol.js';
export type * from './services.js';
export { DryRun } from './verb.js';
export type { RawRequest } from './write-path/write-metadata.js';
