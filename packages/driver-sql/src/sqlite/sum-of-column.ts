import { LIMITS } from '@objectsmith/spec';
import type { Syntax } from '../dialect.js';

/** With so many decimals, the units of any value fit an integer of 64 bits. */
const FEW_DECIMALS = 3;

const wholePart = (value: string): string => `cast(${value} as integer)`;

/**
 * Adds up units of the last decimal, of which `total` loses none. A huge value has more of them than a
 * binary fraction holds, so its parts before and after the point are counted apart.
 */
export const sumOfColumn: Syntax['sumOfColumn'] = (each, scale) => {
  const huge = `1e${LIMITS.numberDigits - scale}`;
  const isUsual = (value: string): string => `${value} between -${huge} and ${huge}`;
  function fractionUnits(value: string): string {
    const whole = wholePart(value);
    const fraction = `(${value} - ${whole})`;
    // Past a value's 15th digit there is only binary noise, unless it was given with more.
    const short = `round(${fraction}, ${LIMITS.numberDigits} - length(abs(${whole})))`;
    return `round(case when ${isUsual(value)} or ${whole} + ${short} <> ${value} then ${fraction} else ${short} end * 1e${scale})`;
  }
  if (scale > FEW_DECIMALS) {
    return `((total(${each(wholePart)}) * 1e${scale} + total(${each(fractionUnits)})) / 1e${scale})`;
  }
  // One total is faster than two.
  const units = each(
    (value) =>
      `case when ${isUsual(value)} then round(${value} * 1e${scale}) else ${wholePart(value)} * ${10 ** scale} + ${wholePart(fractionUnits(value))} end`,
  );
  return `(total(${units}) / 1e${scale})`;
};
