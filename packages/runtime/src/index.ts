export { ObjectsmithError, systemCaller } from '@objectsmith/core';
export { DryRun, type UninstallCleanup } from '@objectsmith/metadata-protocol';
export * from './backup.js';
export * from './create-runtime.js';
export * from './import-legacy.js';
export * from './reset-password.js';
export type { SettingsSource } from './settings.js';
