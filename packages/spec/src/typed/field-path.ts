import type { At } from './given.js';
import type { ObjectTypes, TypesOf } from './object-types.js';

export type FieldName<Types extends ObjectTypes> = keyof Types['record'] & string;

export type LookupName<Types extends ObjectTypes> = keyof Types['lookups'] & string;

/** The object that a lookup points at. */
export type Beyond<Objects, Types extends ObjectTypes, Lookup> = TypesOf<
  Objects,
  At<Types['lookups'], Lookup>
>;

/** One member for each lookup that a path may still follow. */
export type Hops = [1, 1, 1];

/** The fields of an object, and those of each object that a `Given` path passes through, as in `firm.name`. */
export type FieldPath<Objects, Types extends ObjectTypes, Given, Left = Hops> = [Types] extends [
  never,
]
  ? never
  : FieldName<Types> | Further<Objects, Types, Given, Left>;

type Further<Objects, Types extends ObjectTypes, Given, Left> = Left extends [1, ...infer Fewer]
  ? Given extends `${infer Lookup}.${infer Rest}`
    ? At<Types['record'], Lookup> extends string | null
      ? `${Lookup}.${FieldPath<Objects, Beyond<Objects, Types, Lookup>, Rest, Fewer>}`
      : never
    : never
  : never;

/** The value at the end of a `FieldPath`. It is null where a lookup on the way is empty. */
export type ValueAt<
  Objects,
  Types extends ObjectTypes,
  Path,
> = Path extends `${infer Lookup}.${infer Rest}`
  ? ValueAt<Objects, Beyond<Objects, Types, Lookup>, Rest> | null
  : At<Types['record'], Path>;
