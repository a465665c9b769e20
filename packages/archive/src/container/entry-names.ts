/** The folders of an archive, in its order. */
export type Section = 'people' | 'records' | 'shared' | 'tables' | 'entries' | 'packages' | 'bytes';

export const FIRST_ENTRY = 'archive.json';
export const LAST_ENTRY = 'end.json';
