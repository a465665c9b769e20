import { assumptionIn } from '@objectsmith/cells';
import { isBlank } from '@objectsmith/engine';
import { fieldTraits, sameJson, type Json } from '@objectsmith/spec';
import { isConverted, type ColumnBinding } from '../storage/table-binding.js';
import { targetOf } from './convert-column.js';
import type { Cell } from './future-row.js';
import { isUnwrittenSince, type RowValues } from './future-value.js';
import { leavesSecrecy } from './secret-values.js';

/** What a plan should say of the way by which a stored value has become `value`, where that may surprise. */
export function remarkOn(binding: ColumnBinding, row: RowValues, value: Json): Cell['remark'] {
  const { field, source, earlier, heirs = [] } = binding;
  if (source && heirs.length > 0 && !isUnwrittenSince(source, row)) {
    const reason = `comes back as it was left, without what has been written to "${heirs.join('" and "')}" since,`;
    return { code: 'not_carried_back', reason };
  }
  if (!source || !isConverted(binding)) return undefined;
  const was = row.valueIn(source);
  if (leavesSecrecy(binding) && was !== null && value === null) {
    const reason = 'was given a secret, which is not made readable, and so becomes empty';
    return { code: 'secret_left_out', reason };
  }
  if (earlier) {
    const old = targetOf(earlier.shape) === targetOf(source.shape) ? null : row.valueIn(earlier);
    const reason = "goes by today's names, and so differs from what it was before its conversion,";
    return old === null || sameJson(old, value) ? undefined : { code: 'found_anew', reason };
  }
  if (typeof was !== 'string' || isBlank(was) || !fieldTraits(source.shape).isText) {
    return undefined;
  }
  if (value === null) {
    return {
      code: 'read_as_blank',
      reason: 'says that there is no value, as "n/a" does, and becomes empty',
    };
  }
  const assumed = assumptionIn(was, field, () => row.clues.habitsOf(source, field));
  return assumed && { code: `assumed_${assumed.topic}`, reason: `is read ${assumed.how}` };
}
