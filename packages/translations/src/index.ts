export type { Library } from './library.js';
export { libraryOf, wordingOf } from './library-of.js';
export { translations } from './translations-feature.js';
export { wordedCaller } from './worded-caller.js';
export type { Wording } from './wording.js';
