import { boundsFault, Fault } from '@objectsmith/engine';
import { fieldTraits } from '@objectsmith/spec';
import { isConverted, type ColumnBinding } from '../storage/table-binding.js';
import { confirmsGuess, triesGuesses } from './guesses.js';
import { judge, type Judge } from './judge-values.js';
import { roundInward, roundOutward } from './round-bounds.js';

/** The code of a warning that an API key is given where the exact answer would tell it of values. */
export const NOT_TRIED = 'not_tried';

/** How such a warning goes on. */
export const WHY =
  'since this API key cannot publish. To check that, plan this change while you are signed in';

const NO_OPTION = new Fault('invalid_option', 'must be one of its options');

const SIDES = {
  min: { within: 'at least', beyond: 'below' },
  max: { within: 'at most', beyond: 'above' },
};

/** `judge` for an API key that only plans. It refuses no value that `judge` passes, and passes none without a warning that `judge` refuses. */
export function blindJudge(binding: ColumnBinding): Judge {
  const { field, previous } = binding;
  const inner = { ...field, ...roundInward(field, previous) };
  const outer = { ...field, ...roundOutward(field) };
  const isGuessing = triesGuesses(binding);
  // Two kinds of fault would tell whether any value is a certain text. One tells only whether all are.
  const takesOptions = isConverted(binding) && fieldTraits(field).needs === 'options';
  return (cell, id, tally) => {
    if (isGuessing && confirmsGuess(binding, cell)) {
      tally.add('warnings', field, NOT_TRIED, `was not converted, ${WHY}: it may not fit`, id);
      return;
    }
    const fault = cell.fault ?? boundsFault(cell.value, cell.filled ? field : inner);
    const bound = (['min', 'max'] as const).find((key) => fault?.code === `${key}_value`);
    if (!bound || cell.filled || inner[bound] === field[bound]) {
      judge(binding, fault && takesOptions ? { ...cell, fault: NO_OPTION } : cell, id, tally);
      return;
    }
    const [exact, { within, beyond }] = [String(field[bound]), SIDES[bound]];
    if (boundsFault(cell.value, outer)) {
      tally.add('problems', field, `${bound}_value`, `must be ${within} ${exact}`, id);
    }
    // Beside a problem too, or it would tell of values that are neither the lowest nor the highest.
    const reason = `was not held exactly to its "${bound}" of ${exact}, ${WHY}: it is ${beyond} ${String(inner[bound])}`;
    tally.add('warnings', field, NOT_TRIED, reason, id, bound);
  };
}
