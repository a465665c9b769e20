export * from './pool.js';
export * from './thread.js';
export * from './turns.js';
