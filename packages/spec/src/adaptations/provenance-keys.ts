import { dropKeys, objectsIn, type Adaptation } from './adaptation.js';

/** Protocol 17 notes in an item where it came from. Here its package says that. */
export const provenanceKeys: Adaptation = {
  id: 'provenance-keys',
  apply(type, item) {
    dropKeys(item, [
      '_packageId',
      '_legacy',
      '_packageVersion',
      '_provenance',
      '_lockSource',
      '_lockReason',
      '_lockDocsUrl',
    ]);
    if (type !== 'permission') return;
    dropKeys(item, ['packageId', 'managedBy']);
    for (const rule of objectsIn(item.rowLevelSecurity)) dropKeys(rule, ['priority', 'tags']);
  },
};
