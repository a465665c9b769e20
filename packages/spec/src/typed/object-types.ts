import type { Json } from '../json.js';

/** What the type checker knows of one object. `objectsmith types` writes these. */
export interface ObjectTypes {
  /** A record as it is read. */
  record: object;
  /** What creating a record takes. */
  input: object;
  /** The fields that a hook can set, and a caller cannot. */
  readOnly?: object;
  /** For each lookup, the name of its object. */
  lookups: object;
  /** For each key that filters by the records that point here, the name of their object. */
  children?: object;
}

/** The objects of an app, by name. */
export type ObjectMap<Objects> = { [Name in keyof Objects]: ObjectTypes };

/** Any object with any fields, for a program that has no generated types. */
export type AnyObjects = Record<
  string,
  {
    record: Record<string, Json> & { id: string };
    input: Record<string, Json>;
    lookups: Record<string, string>;
  }
>;

/** `Known` for an object of the generated types, and `Loose` for one of `AnyObjects`. */
export type IfKnown<Types extends ObjectTypes, Known, Loose> = string extends keyof Types['record']
  ? Loose
  : Known;

/** The types of the object with some name. */
export type TypesOf<Objects, Name> = Name extends keyof Objects
  ? Extract<Objects[Name], ObjectTypes>
  : never;
