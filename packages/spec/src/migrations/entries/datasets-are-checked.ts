import type { MigrationNote } from '../migration-note.js';

export default {
  id: 'datasets-are-checked',
  protocol: 18,
  surface:
    'A `dataset`, a `report` or a `dashboard`, which was stored in any shape. A new or changed one is now refused if it is malformed or names something that does not exist, and so is a removal that would break a sound one. So is the removal of a report or a dashboard that the `navigation` of an app names. A stored one with a fault stays as it is. A member is served only those over objects that they may use.',
  replacement:
    'Run a dry run of your package, and mend what it lists. To keep JSON of another shape, register a type of your own in `metadataTypes`.',
  reason: 'These items now give figures, and a fault in one should show before it is published.',
} satisfies MigrationNote;
