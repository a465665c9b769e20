import { dropKeys, objectsIn, type Adaptation } from './adaptation.js';

/** Permission keys that only ever give more. Leaving them out protects no less, so the set need not be refused. */
export const unsupportedGrants: Adaptation = {
  id: 'unsupported-grants',
  warning:
    '"tabPermissions", "allowRestore" and "allowPurge" have no counterpart here, and are left out.',
  apply(type, item) {
    if (type !== 'permission') return;
    dropKeys(item, ['tabPermissions']);
    for (const entry of objectsIn(item.objects)) {
      dropKeys(entry, ['allowRestore', 'allowPurge']);
    }
  },
};
