import type { Clock } from '../time-zones.js';
import type { Value, ValueType } from './values.js';

/** One form of a function or operator. A method's receiver is its first parameter. */
export interface Overload {
  params: readonly ValueType[];
  returns: ValueType;
  run(args: never, clock: Clock): Value;
}

interface Typed {
  number: number;
  string: string;
  bool: boolean;
  timestamp: Date;
  duration: { milliseconds: number };
  list: Value[];
  dyn: Value;
}

/** Declares an overload. It is given null only for `dyn` parameters. */
export function overload<const Params extends readonly ValueType[]>(
  params: Params,
  returns: ValueType,
  run: (args: { [At in keyof Params]: Typed[Params[At]] }, clock: Clock) => Value,
): Overload {
  return { params, returns, run };
}

/** Whether an overload takes arguments of these types. An argument of type `dyn` fits anywhere. */
export function accepts({ params }: Overload, types: readonly ValueType[]): boolean {
  return (
    params.length === types.length &&
    params.every((param, at) => param === 'dyn' || types[at] === 'dyn' || param === types[at])
  );
}
