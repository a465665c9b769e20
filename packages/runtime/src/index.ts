export { ObjectsmithError, systemCaller } from '@objectsmith/core';
export { importLegacy } from '@objectsmith/legacy';
export { DryRun, type UninstallCleanup } from '@objectsmith/metadata-protocol';
export * from './backup.js';
export * from './copy-database.js';
export { createRuntime, type Runtime, type RuntimeOptions } from './create-runtime.js';

export * from './reset-password.js';
export * from './reset-second-factor.js';
export type { SettingsSource } from './settings.js';
export { exportTenant, importTenant } from './tenant-archives.js';
