export * from './approvals-feature.js';
export { eraseRequests } from './erase-requests.js';
