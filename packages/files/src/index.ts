export { encloseFiles, extractFiles } from './backup.js';
export * from './files-feature.js';
export { parseStorageUrl, type Bucket, type StorageLocation } from './stores/storage-location.js';
