export * from './links.js';
export * from './mail-feature.js';
export * from './mail-settings.js';
export type { Letter, Mailer } from './mailer.js';
export { oneLine, plainMessage, type Message } from './message.js';
export * from './templates/fill-template.js';
export * from './templates/find-template.js';
export { placeholdersOf } from './templates/placeholders.js';
export { originalOf } from './templates/translations.js';
