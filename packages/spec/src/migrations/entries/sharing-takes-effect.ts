import type { MigrationNote } from '../migration-note.js';

export default {
  id: 'sharing-takes-effect',
  protocol: 18,
  surface:
    'A `sharing_rule`, which was stored unchecked and did nothing, and `readScope` and `writeScope` in a permission set, which were dropped. A sound rule shares from the first start of this version, which logs its name, and a scope once its package is loaded again. A stored rule with a fault opens nothing, and a new one is refused.',
  replacement:
    'Before you upgrade, read the rules and scopes in your packages. Set `active: false` on a rule that should not share, and remove a scope that should not hold. Give each rule an `object`, a `condition` and a `sharedWith`.',
  reason: 'Authors write rules and scopes to have them obeyed.',
} satisfies MigrationNote;
