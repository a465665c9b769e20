import { LIMITS } from '@objectsmith/spec';
import type { Syntax } from '../dialect.js';

const DIGITS = LIMITS.numberDigits;

const rounded = (digits: number): string =>
  `round(v - trunc(v), ${digits} - ceil(log10(abs(trunc(v)) + 1)))`;

/** Past a value's 15th digit there is only binary noise, unless it was given with one more. */
const FRACTION = `case when abs(v) < 1 or v = trunc(v) then v - trunc(v) when trunc(v) + ${rounded(DIGITS)} = v then ${rounded(DIGITS)} else ${rounded(DIGITS + 1)} end`;

/**
 * A sum for the driver that takes no functions of ours. Whole parts add up without error, and the fractions
 * are added apart. The result is cut to the digits that those leave sure.
 */
export const sumInParts: Syntax['sum'] = (subject) => {
  const total = (part: string): string => `total((select ${part} from (select ${subject()} as v)))`;
  return `round(${total('trunc(v)')} + ${total(FRACTION)}, ${DIGITS} - ceil(log10(max(abs(${total('v')}), ${total('abs(v - trunc(v))')}, 1e-300))))`;
};
