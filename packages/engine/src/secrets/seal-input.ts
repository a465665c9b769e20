import { SECRET_MASK, type Json } from '@objectsmith/spec';
import type { FieldModel } from '../model/object-model.js';
import { OPAQUE } from '../values/kinds/opaque.js';
import { Fault } from '../values/value-kind.js';
import type { RecordDraft } from '../write/record-draft.js';

const EDITED_MASK = new Fault(
  'invalid_text',
  `holds part of the mask ${SECRET_MASK}, which only stands for a secret. Give the whole new value`,
);

/** A mask that someone has added to, or cut short. A few dots may be a secret's own. */
const MASK_PART = /^•+$|•{4}/;

/**
 * What a draft is to hold for a secret that was given to it. The mask leaves what it holds. Any other text
 * counts as a change, even the stored one, so that no write tells whether a guess was right.
 */
export function sealInput(
  draft: RecordDraft,
  field: FieldModel,
  value: Json | Fault,
): Json | Fault {
  // What is put back is encrypted already.
  if (typeof value !== 'string' || draft.context.restores) return value;
  if (value === SECRET_MASK) return draft.get(field.name);
  if (MASK_PART.test(value)) return EDITED_MASK;
  if (value.trim() === '') return null;
  return OPAQUE.check(value as never, field) ?? draft.context.sealer.seal(value);
}
