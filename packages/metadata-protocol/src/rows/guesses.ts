import { isBlank } from '@objectsmith/engine';
import { fieldTraits } from '@objectsmith/spec';
import { isConverted, type ColumnBinding } from '../storage/table-binding.js';
import { isNumbered } from './counters.js';
import type { Cell } from './future-row.js';

/** The marks of a rating or a priority, which tell no more than options do. */
const MARKS = new Set<unknown>([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);

/** Whether the verdict on a field's values would tell if one of them is, or begins with, a text from the change. */
export function triesGuesses(binding: ColumnBinding): boolean {
  const { field, renamedOptions } = binding;
  const from = binding.workedOut?.entry ?? binding.source;
  if (!from) return false;
  if (isNumbered(binding) && (field.minLength ?? field.maxLength) !== undefined) return true;
  const [was, is] = [fieldTraits(from.shape), fieldTraits(field)];
  if (!isConverted(binding) || was.needs === 'options') return false;
  const options = field.options ?? [];
  const labels = options.map(({ value, label = value }) => label);
  if (is.needs === 'options') {
    // Numbers and dates are few enough to be listed. But options without a digit list no number.
    const names = [...options.map(({ value }) => value), ...labels].join();
    if (was.holds === 'number') return /\p{N}/u.test(names.normalize('NFKD'));
    return !was.isText && was.kind !== 'option' && was.holds !== 'boolean';
  }
  if (is.kind !== 'option') return renamedOptions.size > 0;
  return new Set(labels).size < labels.length;
}

/** Of a change that tries guesses, whether the verdict on one record could confirm one. */
export function confirmsGuess(binding: ColumnBinding, { was }: Cell): boolean {
  // The length of a new number tells how far the stored texts have moved its counter.
  if (isNumbered(binding)) return isBlank(was) || binding.renamedOptions.size > 0;
  return !isBlank(was) && !MARKS.has(was);
}
