import {
  fieldTraits,
  own,
  recordKeys,
  sourceOf,
  USER_DEFINITION,
  type FieldDefinition,
  type ObjectDefinition,
  type RecordKey,
} from '@objectsmith/spec';
import { remember } from './collections.js';
import { resultType } from './expression/result-type.js';
import type { ValueType } from './expression/values.js';

type Holding = Pick<RecordKey, 'type' | 'list' | 'format' | 'options'>;

const ANY: Holding = { type: 'any', list: false };

/** How each type of result shows in a record. */
const RESULTS: Record<ValueType, Holding> = {
  number: { type: 'number', list: false },
  duration: { type: 'number', list: false },
  string: { type: 'string', list: false },
  timestamp: { type: 'string', list: false },
  bool: { type: 'boolean', list: false },
  list: { type: 'any', list: true },
  dyn: ANY,
};

const VALUE_TYPES = { string: 'string', number: 'number', boolean: 'bool', any: 'dyn' } as const;

/** By name, the keys of some objects' records. Formulas and roll-ups have the type of what they work out. */
export function recordShapes(objects: readonly ObjectDefinition[]): Map<string, RecordKey[]> {
  const types = new FieldTypes([USER_DEFINITION, ...objects]);
  return new Map(
    objects.map((object) => [
      object.name,
      recordKeys(object).map((key) => {
        const { type, list, format, options } = types.of(object.name, [key.name]);
        return { ...key, type, list, format, options };
      }),
    ]),
  );
}

/** With the type that expressions see, since a text and a timestamp look alike in a record. */
type Known = Holding & { value: ValueType };

const UNKNOWN: Known = { ...ANY, value: 'dyn' };

class FieldTypes {
  readonly #objects = new Map<string, { keys: Map<string, RecordKey> } & ObjectDefinition>();
  readonly #known = new Map<RecordKey, Known>();

  constructor(objects: readonly ObjectDefinition[]) {
    for (const object of objects) {
      const keys = new Map(recordKeys(object).map((key) => [key.name, key]));
      this.#objects.set(object.name, { ...object, keys });
    }
  }

  /** A field, or the end of a path through lookups. What lies in an object that was not given is unknown. */
  of(object: string | undefined, [name = '', ...rest]: readonly string[]): Known {
    const { keys, fields = {} } = this.#objects.get(object ?? '') ?? {};
    const key = keys?.get(name) ?? (name === 'parent' ? keys?.get(masterOf(fields)) : undefined);
    if (!key) return UNKNOWN;
    if (rest.length > 0) return this.of(key.reference, rest);
    return remember(this.#known, key, () => {
      // A field that leads back to itself ends here.
      this.#known.set(key, UNKNOWN);
      const field = key.type === 'any' ? own(fields, name) : undefined;
      return (field && this.#computed(object, field)) ?? { ...key, value: valueTypeOf(key) };
    });
  }

  #computed(object: string | undefined, field: FieldDefinition): Known | undefined {
    const { filledBy } = fieldTraits(field);
    const { expression, summaryOperations: summary } = field;
    if (filledBy === 'rollup') return this.of(summary?.object, [summary?.field ?? '']);
    if (filledBy !== 'expression' || expression === undefined) return undefined;
    const value = resultType(sourceOf(expression), (path) => this.of(object, path).value);
    return { ...RESULTS[value], value };
  }
}

/** The name of the lookup that an expression may call `parent`. */
function masterOf(fields: ObjectDefinition['fields']): string {
  return Object.entries(fields).find(([, field]) => fieldTraits(field).isOwned)?.[0] ?? '';
}

function valueTypeOf({ type, list, format }: RecordKey): ValueType {
  if (list) return 'list';
  return format && format !== 'password' ? 'timestamp' : VALUE_TYPES[type];
}
