import { ATTACHMENT } from './attachment.js';
import { SECRET } from './secret.js';
import { SIGNATURE } from './signature.js';
import { STRUCTURED } from './structured.js';
import { VECTOR } from './vector.js';

/** The kinds that few public forms ask for. */
export const RARER_KINDS = {
  attachment: ATTACHMENT,
  secret: SECRET,
  signature: SIGNATURE,
  structured: STRUCTURED,
  vector: VECTOR,
};
