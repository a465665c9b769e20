import type { MigrationNote } from '../migration-note.js';

export default {
  id: 'changes-move-their-data',
  protocol: 18,
  surface:
    'A release that adds an optional field with a default and counts on existing records staying empty; one that turns a lookup into text for its ids; and one that turns text into a list or into JSON and counts on each text staying whole.',
  replacement:
    'Add the field in one release, and its default in the next. For the ids, add a text field whose `backfill` is the lookup. To keep each text whole, add the list with the backfill `[text]`, or the JSON field with the backfill `text`.',
  reason:
    'A filter on the new field missed every older record, people saw ids where they had seen names, and the same text gave one value in an import and another in a conversion.',
} satisfies MigrationNote;
