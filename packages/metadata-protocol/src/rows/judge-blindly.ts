import { boundsFault, Fault } from '@objectsmith/engine';
import { fieldTraits } from '@objectsmith/spec';
import { isConverted, type ColumnBinding } from '../storage/table-binding.js';
import { isNumbered } from './counters.js';
import { judge, type Judge } from './judge-values.js';
import { roundBounds } from './round-bounds.js';

/** The code of a problem that an API key is given where the exact answer would tell it of values. */
export const MAY_NOT_FIT = 'may_not_fit';

const NO_OPTION = new Fault('invalid_option', 'must be one of its options');

/** `judge` for an API key that only plans. It passes no value that `judge` refuses. */
export function blindJudge(binding: ColumnBinding): Judge {
  const { field, previous } = binding;
  const round = { ...field, ...roundBounds(field, previous) };
  // Two kinds of fault would tell whether any value is a certain text. One tells only whether all are.
  const takesOptions = isConverted(binding) && fieldTraits(field).needs === 'options';
  return (cell, id, tally) => {
    const fault = cell.fault ?? boundsFault(cell.value, cell.filled ? field : round);
    const bound = (['min', 'max'] as const).find((key) => fault?.code === `${key}_value`);
    if (bound && round[bound] !== field[bound]) {
      const reason = `may not fit its "${bound}" of ${String(field[bound])}. To know, plan this change while you are signed in: an API key that cannot publish tries the round number ${String(round[bound])}`;
      tally.add('problems', field, MAY_NOT_FIT, reason, id, bound);
    } else {
      judge(binding, fault && takesOptions ? { ...cell, fault: NO_OPTION } : cell, id, tally);
    }
  };
}

/** Whether the verdict on a field's values would tell if one of them is, or begins with, a text from the change. */
export function triesGuesses(binding: ColumnBinding): boolean {
  const { field, renamedOptions } = binding;
  const from = binding.workedOut?.entry ?? binding.source;
  if (!from) return false;
  if (isNumbered(binding) && (field.minLength ?? field.maxLength) !== undefined) return true;
  const [was, is] = [fieldTraits(from.shape), fieldTraits(field)];
  if (!isConverted(binding) || was.needs === 'options') return false;
  // Numbers and dates are few enough to be listed.
  if (is.needs === 'options')
    return !was.isText && was.kind !== 'option' && was.holds !== 'boolean';
  if (is.kind !== 'option') return renamedOptions.size > 0;
  const labels = field.options?.map(({ value, label = value }) => label) ?? [];
  return new Set(labels).size < labels.length;
}
