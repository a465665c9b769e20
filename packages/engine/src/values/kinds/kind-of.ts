import { fieldTraits, type FieldKind } from '@objectsmith/spec';
import type { ValueKind, ValueRules } from '../value-kind.js';
import { ATTACHMENT } from './attachment.js';
import { BOOLEAN } from './boolean.js';
import { ANY_JSON } from './json.js';
import { NUMBER } from './number.js';
import { OPAQUE, SECRET } from './opaque.js';
import { OPTION } from './option.js';
import { REFERENCE } from './reference.js';
import { STRUCTURED, VECTOR } from './structured.js';
import { DAY, MOMENT, TIME } from './temporal.js';
import { TEXT } from './text.js';

const KINDS: Record<FieldKind, ValueKind> = {
  text: TEXT,
  signature: OPAQUE,
  secret: SECRET,
  structured: STRUCTURED,
  vector: VECTOR,
  number: NUMBER,
  boolean: BOOLEAN,
  day: DAY,
  moment: MOMENT,
  time: TIME,
  option: OPTION,
  reference: REFERENCE,
  attachment: ATTACHMENT,
  json: ANY_JSON,
  formula: ANY_JSON,
  summary: NUMBER,
};

/** The kind of a field's single values. */
export function kindOf(field: ValueRules): ValueKind {
  return KINDS[fieldTraits(field).kind];
}
