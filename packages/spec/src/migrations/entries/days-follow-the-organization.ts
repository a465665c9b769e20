import type { MigrationNote } from '../migration-note.js';

export default {
  id: 'days-follow-the-organization',
  protocol: 18,
  surface:
    "A filter that gives a day for a datetime and means its midnight; a Studio view whose `{today}` was the browser's day; a format of record numbers with a word in braces that is no token; and an import that matches rows by such a number which no record has.",
  replacement:
    "Write midnight as `2031-03-31T00:00:00Z`. Set your organization's time zone. Take the braces out of the format. Import with `treatAsHistorical` to keep the number, or empty that cell.",
  reason:
    'A range of days missed most of its last one, a view and a formula disagreed on what was overdue, and imported records got other numbers without a word.',
} satisfies MigrationNote;
