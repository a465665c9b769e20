import { DAY_MS, utcDay } from '@objectsmith/core';
import type { SqlValue } from '../connection.js';

/** The calculations that each database spells in its own way. Each argument stands once, and in its order. */
export type Spellings = Record<
  'number' | 'text' | 'concat' | 'greatest' | 'day' | 'dayAfter',
  (...args: string[]) => string
>;

interface Definition {
  /** Absent where the dialect says. */
  sql?: (...args: string[]) => string;
  /** The same in memory. It is given no null, unless it `takesNull`. */
  run(...args: never[]): SqlValue;
  takesNull?: boolean;
}

const infix = (sign: string, run: (a: number, b: number) => SqlValue): Definition => ({
  sql: (a, b) => `(${a} ${sign} ${b})`,
  run,
});
const named = (name: string, run: Definition['run']): Definition => ({
  sql: (...args) => `${name}(${args.join()})`,
  run,
});

/** What every database works out alike. Numbers are binary ones of 64 bits, as in JavaScript. */
const DEFINITIONS = {
  number: { run: (value: number) => value },
  text: { run: (value: string) => value },
  /** It must be given no null. */
  concat: { run: (a: string, b: string) => a + b },
  /** It must be given no null. */
  greatest: { run: Math.max },
  /** The days from 1970 to a date. */
  day: { run: (date: string) => Date.parse(date) / DAY_MS },
  /** The date in UTC, so many seconds after a moment. */
  dayAfter: {
    run: (moment: string, seconds: number) => utcDay(new Date(Date.parse(moment) + seconds * 1000)),
  },
  add: infix('+', (a, b) => a + b),
  subtract: infix('-', (a, b) => a - b),
  multiply: infix('*', (a, b) => a * b),
  divide: {
    sql: (a, b) => `(${a} / nullif(${b}, 0))`,
    run: (a: number, b: number) => (b === 0 ? null : a / b),
  },
  /** Makes what is next to nothing a zero, and leaves all above 1e-23 as it is. Servers fail where a result is out of range. */
  coarse: { sql: (a) => `((${a} + 1e-40) - 1e-40)`, run: (a: number) => a + 1e-40 - 1e-40 },
  abs: named('abs', Math.abs),
  floor: named('floor', Math.floor),
  ceil: named('ceil', Math.ceil),
  /** To a whole number. Databases disagree on a half, so it must be given none. */
  round: named('round', Math.round),
  log10: named('log10', Math.log10),
  // V8's `**` is off in the last place for some powers of ten.
  powerOfTen: { sql: (a) => `power(10, ${a})`, run: (a: number) => Number(`1e${a}`) },
  replace: named('replace', (text: string, old: string, by: string) => text.replaceAll(old, by)),
  coalesce: { ...named('coalesce', (a: SqlValue, b: SqlValue) => a ?? b), takesNull: true },
} satisfies Record<string, Definition>;

export type Calculation = keyof typeof DEFINITIONS;

export function calculationSql(name: Calculation, args: string[], spellings: Spellings): string {
  const { sql = spellings[name as keyof Spellings] }: Definition = DEFINITIONS[name];
  return sql(...args);
}

export function calculationResult(name: Calculation, args: SqlValue[]): SqlValue {
  const definition: Definition = DEFINITIONS[name];
  return args.includes(null) && !definition.takesNull ? null : definition.run(...(args as never[]));
}
