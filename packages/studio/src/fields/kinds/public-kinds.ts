import type { FieldKind } from '@objectsmith/spec';
import { ATTACHMENT } from './attachment.js';
import { BOOLEAN } from './boolean.js';
import { ANY_JSON } from './json.js';
import type { KindView } from './kind-view.js';
import { NUMBER } from './number.js';
import { OPTION } from './option.js';
import { SECRET } from './secret.js';
import { SIGNATURE } from './signature.js';
import { STRUCTURED } from './structured.js';
import { DAY, MOMENT, TIME } from './temporal.js';
import { TEXT } from './text.js';
import { VECTOR } from './vector.js';

/** The kinds that a public form can ask for. Its bundle leaves out the others, and the session that they need. */
export const PUBLIC_KINDS: Record<
  Exclude<FieldKind, 'reference' | 'formula' | 'summary'>,
  KindView
> = {
  text: TEXT,
  signature: SIGNATURE,
  secret: SECRET,
  structured: STRUCTURED,
  vector: VECTOR,
  number: NUMBER,
  boolean: BOOLEAN,
  day: DAY,
  moment: MOMENT,
  time: TIME,
  option: OPTION,
  attachment: ATTACHMENT,
  json: ANY_JSON,
};
