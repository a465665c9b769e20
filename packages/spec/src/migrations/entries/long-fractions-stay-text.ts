import type { MigrationNote } from '../migration-note.js';

export default {
  id: 'long-fractions-stay-text',
  protocol: 18,
  surface:
    'Packages and items, written as JSON or YAML, that give a number field or a JSON Schema a fraction with more digits than JavaScript keeps. Your files still start and push with those that are stored already.',
  replacement: 'Round the fraction to 15 digits, or keep it in a text field.',
  reason: 'It lost its last digits without a word, even where text or JSON could have kept them.',
} satisfies MigrationNote;
