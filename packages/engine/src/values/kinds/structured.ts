import { fieldTraits, isJsonObject, type Json } from '@objectsmith/spec';
import { expected, Fault, type ValueKind } from '../value-kind.js';
import { ANY_JSON } from './json.js';

const STRUCTURES = {
  object: { what: 'an object', fits: isJsonObject },
  list: {
    what: 'a list of objects',
    fits: (value: Json) => Array.isArray(value) && value.every(isJsonObject),
  },
  map: {
    what: 'an object whose members are objects',
    fits: (value: Json) => isJsonObject(value) && Object.values(value).every(isJsonObject),
  },
  numbers: {
    what: 'a list of numbers',
    fits: (value: Json) => Array.isArray(value) && value.every((each) => typeof each === 'number'),
  },
};

/** JSON of one outward form. It is one value, so a list of it may be longer than a field's list. */
export const STRUCTURED: ValueKind = {
  ...ANY_JSON,
  parse(input, field) {
    const { what, fits } = STRUCTURES[fieldTraits(field).structure ?? 'object'];
    return fits(input) ? input : expected(what);
  },
};

export const VECTOR: ValueKind = {
  ...STRUCTURED,
  check: (numbers: number[], { dimensions }) =>
    typeof dimensions === 'number' && numbers.length !== dimensions
      ? new Fault('invalid_dimensions', `must hold ${dimensions} numbers`)
      : undefined,
};
