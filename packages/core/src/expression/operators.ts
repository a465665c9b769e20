import { own } from '@objectsmith/spec';
import { momentOf, startOf } from '../time-zones.js';
import { Day, DAY_MS } from '../timestamps.js';
import { add, divide, multiply, remainder } from './arithmetic.js';
import { overload, type Overload } from './builtin.js';
import { onOneClock } from './on-one-clock.js';
import { Duration, equal, isMap, order, timestampAt, type Value } from './values.js';

function shifts(sign: 1 | -1): Overload[] {
  return [
    overload(['number', 'number'], 'number', ([a, b]) => add(a, sign * b)),
    overload(['timestamp', 'duration'], 'timestamp', ([a, b], { timeZone }) =>
      timestampAt(+startOf(a, timeZone) + sign * b.milliseconds),
    ),
    overload(['timestamp', 'number'], 'timestamp', ([a, days], { timeZone }) => {
      const date = timestampAt(+a + sign * days * DAY_MS, { fromDay: a instanceof Day });
      return a instanceof Day && !(date instanceof Day) ? momentOf(date, timeZone) : date;
    }),
    overload(
      ['duration', 'duration'],
      'duration',
      ([a, b]) => new Duration(add(a.milliseconds, sign * b.milliseconds)),
    ),
  ];
}

function arithmetic(work: (a: number, b: number) => number): Overload[] {
  return [overload(['number', 'number'], 'number', ([a, b]) => work(a, b))];
}

function comparison(test: (a: Value, b: Value) => boolean): Overload[] {
  return [
    overload(['dyn', 'dyn'], 'bool', ([a, b], { timeZone }) => test(...onOneClock(a, b, timeZone))),
  ];
}

function member(container: Value, key: Value): Value {
  if (Array.isArray(container) && typeof key === 'number') return container[key] ?? null;
  return isMap(container) && typeof key === 'string' ? (own(container, key) ?? null) : null;
}

function holds(container: Value, wanted: Value, timeZone: string): boolean {
  if (Array.isArray(container)) {
    return container.some((candidate) => equal(...onOneClock(candidate, wanted, timeZone)));
  }
  if (typeof wanted !== 'string') return false;
  if (typeof container === 'string') return container.includes(wanted);
  return isMap(container) && Object.hasOwn(container, wanted);
}

/** The operators that always work out both sides. */
export const OPERATORS: Record<string, Overload[]> = {
  '+': [
    ...shifts(1),
    overload(['string', 'string'], 'string', ([a, b]) => a + b),
    overload(['list', 'list'], 'list', ([a, b]) => [...a, ...b]),
  ],
  '-': [
    ...shifts(-1),
    overload(['timestamp', 'timestamp'], 'duration', ([a, b], { timeZone }) => {
      const [later, earlier] = onOneClock(a, b, timeZone) as [Date, Date];
      return new Duration(+later - +earlier);
    }),
  ],
  '*': arithmetic(multiply),
  '/': arithmetic(divide),
  '%': arithmetic(remainder),
  '-_': [overload(['number'], 'number', ([a]) => 0 - a)],
  '!_': [overload(['dyn'], 'bool', ([a]) => a !== true)],
  '==': comparison(equal),
  '!=': comparison((a, b) => !equal(a, b)),
  '<': comparison((a, b) => order(a, b) < 0),
  '<=': comparison((a, b) => order(a, b) <= 0),
  '>': comparison((a, b) => order(a, b) > 0),
  '>=': comparison((a, b) => order(a, b) >= 0),
  in: [
    overload(['dyn', 'dyn'], 'bool', ([wanted, container], { timeZone }) =>
      holds(container, wanted, timeZone),
    ),
  ],
  '[]': [overload(['dyn', 'dyn'], 'dyn', ([container, key]) => member(container, key))],
};
