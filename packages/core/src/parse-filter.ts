import { didYouMean, isJsonObject, LIMITS, own, type Json } from '@objectsmith/spec';
import { ObjectsmithError } from './objectsmith-error.js';

/** The tests that a filter can make of one field. */
export const FILTER_OPERATORS = [
  '$eq',
  '$ne',
  '$gt',
  '$gte',
  '$lt',
  '$lte',
  '$in',
  '$nin',
  '$between',
  '$contains',
  '$startsWith',
  '$endsWith',
  '$null',
] as const;

export type FilterOperator = (typeof FILTER_OPERATORS)[number];

const ARRAY_OPERATORS: Record<string, FilterOperator> = {
  '=': '$eq',
  '!=': '$ne',
  '>': '$gt',
  '>=': '$gte',
  '<': '$lt',
  '<=': '$lte',
  in: '$in',
  nin: '$nin',
  contains: '$contains',
};

/** A test of one field. */
export interface FilterCondition {
  kind: 'condition';
  field: string;
  operator: FilterOperator;
  value: Json;
}

/** Some record of another object points at this one, and passes `where`. `name` is that object's, or `object.lookup`. */
export interface ChildFilter {
  kind: 'some';
  name: string;
  where: Filter;
}

export type Filter =
  | FilterCondition
  | ChildFilter
  | { kind: 'and' | 'or'; of: Filter[] }
  | { kind: 'not'; of: [Filter] };

const CHILD_OPERATORS = ['$some', '$none'];

/** Whether what stands under a key of a filter asks about children, so that the key names no field. */
export function childFilterIn(value: Json): boolean {
  return isJsonObject(value) && CHILD_OPERATORS.some((name) => Object.hasOwn(value, name));
}

/** Reads a filter in object or array form. Field names and values are not judged here. */
export function parseFilter(input: Json): Filter {
  let parts = 0;

  function counted(part: Filter): Filter {
    if (++parts <= LIMITS.filterConditions) return part;
    throw invalid(`A filter has at most ${LIMITS.filterConditions} conditions.`);
  }

  function condition(field: string, operator: FilterOperator, value: Json): Filter {
    return counted({ kind: 'condition', field, operator, value });
  }

  function group(kind: 'and' | 'or', members: Json[]): Filter {
    if (members.length > LIMITS.filterConditions) {
      throw invalid(`A filter has at most ${LIMITS.filterConditions} conditions.`);
    }
    return { kind, of: members.map(read) };
  }

  function fromArray(list: Json[]): Filter {
    const [head, operator, value] = list;
    if (typeof head !== 'string') return group('and', list);
    if (typeof operator !== 'string' && (head === 'and' || head === 'or')) {
      return group(head, list.slice(1));
    }
    const known = typeof operator === 'string' ? own(ARRAY_OPERATORS, operator) : undefined;
    if (known && value !== undefined && list.length === 3) {
      return condition(head, known, value);
    }
    const operators = Object.keys(ARRAY_OPERATORS).join(' ');
    throw invalid(
      `A condition on "${head}" is [field, operator, value], with one of: ${operators}.`,
    );
  }

  function fromEntry(key: string, value: Json): Filter {
    if (key === '$not') return { kind: 'not', of: [read(value)] };
    if (key === '$and' || key === '$or') {
      if (!Array.isArray(value)) throw invalid(`"${key}" takes a list of filters.`);
      return group(key === '$and' ? 'and' : 'or', value);
    }
    if (key.startsWith('$')) {
      throw invalid(`"${key}" cannot stand here; use a field, $and, $or or $not.`);
    }
    if (!isJsonObject(value)) return condition(key, '$eq', value);
    const tests = Object.entries(value).map(([name, operand]): Filter => {
      if (CHILD_OPERATORS.includes(name)) {
        const some = counted({ kind: 'some', name: key, where: read(operand) });
        return name === '$some' ? some : { kind: 'not', of: [some] };
      }
      const operator = FILTER_OPERATORS.find((candidate) => candidate === name);
      if (!operator) {
        const hint = didYouMean(name, [...FILTER_OPERATORS, ...CHILD_OPERATORS]);
        throw invalid(`"${name}" on "${key}" is not an operator.${hint}`);
      }
      return condition(key, operator, operand);
    });
    if (tests.length === 0) throw invalid(`The condition on "${key}" is empty.`);
    return { kind: 'and', of: tests };
  }

  function read(value: Json): Filter {
    if (Array.isArray(value)) return fromArray(value);
    if (!isJsonObject(value)) throw invalid('A filter is an object or a list.');
    const of = Object.entries(value).map(([key, member]) => fromEntry(key, member));
    return { kind: 'and', of };
  }

  return read(input);
}

/** Every condition of a filter on its own record, however deep. */
export function conditionsOf(filter: Filter): FilterCondition[] {
  if (filter.kind === 'some') return [];
  return filter.kind === 'condition' ? [filter] : filter.of.flatMap(conditionsOf);
}

function invalid(message: string): ObjectsmithError {
  return new ObjectsmithError('INVALID_FILTER', message);
}
