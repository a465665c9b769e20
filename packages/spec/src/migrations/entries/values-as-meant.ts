import type { MigrationNote } from '../migration-note.js';

export default {
  id: 'values-as-meant',
  protocol: 18,
  surface:
    'Expressions that turn a date into text, or that tell empty text from null; timestamps with an offset that are sent for a date; email addresses that are told apart by their case; and requests that hold a number with more digits than JavaScript keeps.',
  replacement:
    'For the text of midnight in UTC, write `timestamp(day)`. To store the UTC day, send the timestamp in UTC. Send a long number as text. Keep an address whose case matters in a text field. Keep a state that differs from "no value" in a field of its own.',
  reason:
    'Dates showed a time that nobody had entered or moved by a day, an emptied field passed for a filled one, and long ids lost their last digits without a word.',
} satisfies MigrationNote;
