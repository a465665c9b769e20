import type { Expand } from '../schemas/query.js';
import type { Beyond, FieldName, FieldPath, Hops, LookupName, ValueAt } from './field-path.js';
import type { At, KeysOf, ListedAt, MemberOf, NoSuchField } from './given.js';
import type { IfKnown, ObjectTypes } from './object-types.js';

/** Which fields to answer with, and which lookups to follow. */
export interface TypedShape<Objects, Types extends ObjectTypes, Given, Left = Hops> {
  fields?: readonly FieldPath<Objects, Types, ListedAt<Given, 'fields'>>[];
  expand?:
    | readonly LookupPath<Objects, Types, ListedAt<Given, 'expand'>, Left>[]
    | IfKnown<Types, LookupTree<Objects, Types, TreeIn<Given>, Left>, Expand>;
}

/** The lookups of an object, and those of each object that a `Given` path passes through. */
export type LookupPath<Objects, Types extends ObjectTypes, Given, Left = Hops> = [Types] extends [
  never,
]
  ? never
  : Left extends [1, ...infer Fewer]
    ? | LookupName<Types>
      | (Given extends `${infer Lookup}.${infer Rest}`
          ? `${Lookup}.${LookupPath<Objects, Beyond<Objects, Types, Lookup>, Rest, Fewer>}`
          : never)
    : never;

type LookupTree<Objects, Types extends ObjectTypes, Given, Left> = Left extends [1, ...infer Fewer]
  ? {
      [Key in LookupName<Types> | KeysOf<Given>]?: Key extends LookupName<Types>
        ? TypedShape<Objects, Beyond<Objects, Types, Key>, At<Given, Key>, Fewer>
        : NoSuchField<Key>;
    }
  : never;

/** A record with the fields that a `Given` shape selects, and the lookups that it expands. */
export type Shaped<Objects, Types extends ObjectTypes, Given> = IfKnown<
  Types,
  [Selected<Given> | Followed<Given>] extends [never]
    ? Types['record']
    : {
        [Key in Shown<Types, Given>]: Key extends Followed<Given>
          ? Expanded<
              ValueAt<Objects, Types, Key>,
              Shaped<Objects, Beyond<Objects, Types, Key>, Branch<Given, Key>>
            >
          : ValueAt<Objects, Types, Key>;
      },
  Types['record']
>;

type Selected<Given> = ListedAt<Given, 'fields'> & string;

type TreeIn<Given> = Exclude<At<Given, 'expand'>, readonly unknown[]>;

type Followed<Given> = FirstStep<ListedAt<Given, 'expand'>> | KeysOf<TreeIn<Given>>;

type FirstStep<Path> = Path extends `${infer Lookup}.${string}` ? Lookup : Path & string;

type Shown<Types extends ObjectTypes, Given> = [Selected<Given>] extends [never]
  ? FieldName<Types>
  : 'id' | Selected<Given> | Followed<Given>;

/** The shape that is asked of the record behind one lookup. */
type Branch<Given, Lookup extends string> =
  At<TreeIn<Given>, Lookup> | { expand: After<ListedAt<Given, 'expand'>, Lookup>[] };

type After<Path, Lookup extends string> = Path extends `${Lookup}.${infer Rest}` ? Rest : never;

/** A lookup keeps its id where the caller may not read the record. */
type Expanded<Value, Row> = Value extends readonly unknown[]
  ? (MemberOf<Value> | Row)[]
  : Value extends string
    ? string | Row
    : Value;
