export type { Notice } from './notice.js';
export * from './notifications-feature.js';
export type { Notifier } from './notifier.js';
export { touchInboxes } from './touch-inboxes.js';
