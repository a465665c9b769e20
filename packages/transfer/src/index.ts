export * from './create-transfer.js';
export type { ExportFile, ExportLayout } from './export/export-records.js';
export type { ImportJob } from './import/import-records.js';
