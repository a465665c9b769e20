import type { MigrationNote } from '../migration-note.js';

export default {
  id: 'mappings-are-checked',
  protocol: 18,
  surface:
    'A `mapping`, which was stored unchecked and did nothing. A new one is refused if it is malformed, or names an object or a field that does not exist. A field that a sound mapping fills cannot be removed. A stored one with a fault stays, and an import refuses it.',
  replacement:
    'Give each mapping a `targetObject` and a `fieldMapping` whose targets are fields of that object, or remove it.',
  reason: 'An import now runs the mapping that it is given.',
} satisfies MigrationNote;
