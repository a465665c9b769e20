import type { Json } from '../json.js';
import type { FieldPath, ValueAt } from './field-path.js';
import type { At, KeysOf, ListedAt, NoSuchField } from './given.js';
import type { IfKnown, ObjectTypes, TypesOf } from './object-types.js';

/** A filter on one object's records, with the paths that a `Given` one names. */
export type TypedFilter<Objects, Types extends ObjectTypes, Given> = IfKnown<
  Types,
  Conditions<Objects, Types, Given, FieldPath<Objects, Types, KeysOf<Given>>>,
  Json
>;

/** A filter on the own fields of records of one shape. */
export type Where<Row> = TypedFilter<
  object,
  { record: Row & object; input: object; lookups: object },
  never
>;

type ChildKey<Types> = KeysOf<At<Types, 'children'>>;

/** Unknown keys are listed too, since TypeScript passes over them in a filter that a variable holds. */
type Conditions<Objects, Types extends ObjectTypes, Given, Path extends string> = {
  [Key in Path | ChildKey<Types> | '$and' | '$or' | '$not' | KeysOf<Given>]?: Key extends
    '$and' | '$or'
    ? readonly TypedFilter<Objects, Types, ListedAt<Given, Key>>[]
    : Key extends '$not'
      ? TypedFilter<Objects, Types, At<Given, Key>>
      : Key extends Path | ChildKey<Types>
        ? | (Key extends Path ? Condition<Single<ValueAt<Objects, Types, Key>>> : never)
          | OnChildren<Objects, At<At<Types, 'children'>, Key>, At<Given, Key>>
        : NoSuchField<Key>;
};

type OnChildren<Objects, Child, Given> = Child extends string
  ? { [Key in '$some' | '$none']?: TypedFilter<Objects, TypesOf<Objects, Child>, At<Given, Key>> }
  : never;

type Single<Value> = Value extends readonly (infer Member)[] ? Member : Value;

type Condition<Value> = Value | null | Operators<NonNullable<Value>>;

interface Operators<Value> {
  $eq?: Value | null;
  $ne?: Value | null;
  $gt?: Value;
  $gte?: Value;
  $lt?: Value;
  $lte?: Value;
  $in?: readonly (Value | null)[];
  $nin?: readonly (Value | null)[];
  $between?: readonly [Value, Value];
  $contains?: string;
  $startsWith?: string;
  $endsWith?: string;
  $null?: boolean;
}
