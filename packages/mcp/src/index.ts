export * from './mcp-feature.js';
