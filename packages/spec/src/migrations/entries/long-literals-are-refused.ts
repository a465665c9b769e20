import type { MigrationNote } from '../migration-note.js';

export default {
  id: 'long-literals-are-refused',
  protocol: 18,
  surface:
    'A number with more digits than JavaScript holds, if you write it anew in an expression, in a body or as a value of a package in your config; and `double(text)` on a text with such a fraction. `validate`, `build` and `types` see no database, so they take each as new. An app keeps starting with what it has stored.',
  replacement:
    'Write the number that the message gives, or keep it as text. To round a text, write `round(double(text), 6)`.',
  reason: 'Such numbers lost their last digits without a word.',
} satisfies MigrationNote;
