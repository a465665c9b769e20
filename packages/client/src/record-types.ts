import type { Json } from '@objectsmith/spec';

/** What the client knows of one object. `objectsmith types` writes these. */
export interface ObjectTypes {
  /** A record as it is read. */
  record: object;
  /** What creating a record takes. */
  input: object;
  /** For each lookup, the name of its object. */
  lookups: object;
}

/** The objects of an app, by name. */
export type ObjectMap<Objects> = { [Name in keyof Objects]: ObjectTypes };

/** Any object with any fields: the client's types until it is given an app's. */
export type AnyObjects = Record<
  string,
  {
    record: Record<string, Json> & { id: string };
    input: Record<string, Json>;
    lookups: Record<string, string>;
  }
>;

export type FieldName<Row> = keyof Row & string;

type Single<Value> = Value extends readonly (infer Member)[] ? Member : Value;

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

/** A filter on records of one shape. */
export type Where<Row> = string extends keyof Row
  ? Json
  : {
      [Name in keyof Row]?: Single<Row[Name]> | null | Operators<NonNullable<Single<Row[Name]>>>;
    } & {
      $and?: readonly Where<Row>[];
      $or?: readonly Where<Row>[];
      $not?: Where<Row>;
    };

type Target<Objects, Name> = Name extends keyof Objects
  ? Objects[Name] extends ObjectTypes
    ? Objects[Name]['record']
    : never
  : never;

/** A lookup keeps its id where the caller may not read the record. */
type Expanded<Value, Record> = Value extends readonly unknown[]
  ? (string | Record)[]
  : Value extends string
    ? string | Record
    : Value;

/** A record with the selected fields, and its expanded lookups. */
export type Shaped<
  Objects,
  Types extends ObjectTypes,
  Fields,
  Lookups,
> = string extends keyof Types['record']
  ? Types['record']
  : {
      [
        Name in keyof Types['record'] as Name extends Fields | Lookups | 'id' ? Name : never
      ]: Name extends Lookups & keyof Types['lookups']
        ? Expanded<Types['record'][Name], Target<Objects, Types['lookups'][Name]>>
        : Types['record'][Name];
    };

/** A total over a group of records. */
export interface Aggregation<Row, Alias extends string> {
  function: 'count' | 'sum' | 'avg' | 'min' | 'max';
  field?: FieldName<Row>;
  alias: Alias;
}
