import { fieldTraits, fileFault } from '@objectsmith/spec';
import { formatList } from '../../text/lists.js';
import { formatSize } from '../../text/numbers.js';
import { t } from '../../words/t.js';
import type { Field } from '../model.js';

/** Why a field does not take a file, if it does not. */
export function fileFaultWords(field: Field, { name, size, type }: File): string | undefined {
  const { label, maxSize = 0, accept = [] } = field;
  const file = { name, size, mimeType: type };
  // The server knows more types by their endings than some browsers do.
  const fault = fileFault(file, type === '' ? { type: 'file', maxSize: field.maxSize } : field);
  if (!fault) return undefined;
  if (fault.code === 'max_size') {
    return t('{label} takes files of at most {size}.', { label, size: formatSize(maxSize) });
  }
  const types = fileFault(file, { type: field.type }) ? [fieldTraits(field).media ?? ''] : accept;
  return t('{label} takes only {types} files.', { label, types: formatList(types) });
}
