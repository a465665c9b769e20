export * from './cipher.js';
export type * from './eraser.js';
export * from './feature.js';
export * from './handler.js';
export * from './list-query.js';
export * from './parse-body.js';
export * from './report-progress.js';
export * from './streams.js';
export * from './write-request.js';
