import type { At, Checked, KeysOf, NoSuchField } from './given.js';
import type { ObjectMap } from './object-types.js';
import type { Group, GroupKey, GroupQuery, PageOf, RecordQuery } from './typed-query.js';
import type { Shaped } from './typed-shape.js';

/** What a hook may give a record: what a caller may, and the read-only fields. */
export type HookValues<Types> = At<Types, 'input'> &
  ([At<Types, 'readOnly'>] extends [never] ? unknown : At<Types, 'readOnly'>);

/** TypeScript by itself would pass over an unknown key that comes from a variable or a spread. */
type Strict<Given, Values, Row> = Checked<
  Given,
  Values & { [Key in Exclude<KeysOf<Given>, keyof Row>]?: NoSuchField<Key> }
>;

interface Written<Row> {
  id: string;
  record: Row;
}

/** `ctx.records` for the objects of one app. */
export interface TypedRecords<Objects extends ObjectMap<Objects>> {
  /** Throws if there is no such record. */
  get<Name extends keyof Objects>(object: Name, id: string): Promise<Objects[Name]['record']>;
  /** Records or, with `groupBy` or `aggregations`, groups. Without a `limit` it gives all, and throws past 1,000. */
  find<Name extends keyof Objects, const Given = object>(
    object: Name,
    query?: Checked<
      Given,
      [GroupKey<Given>] extends [never]
        ? RecordQuery<Objects, Objects[Name], Given>
        : GroupQuery<Objects, Objects[Name], Given>
    >,
  ): Promise<
    PageOf<
      [GroupKey<Given>] extends [never]
        ? Shaped<Objects, Objects[Name], Given>
        : Group<Objects, Objects[Name], Given>
    >
  >;
  create<Name extends keyof Objects, Given>(
    object: Name,
    data: Strict<Given, HookValues<Objects[Name]>, Objects[Name]['record']>,
  ): Promise<Written<Objects[Name]['record']>>;
  update<Name extends keyof Objects, Given>(
    target: { object: Name; id: string },
    data: Strict<Given, Partial<HookValues<Objects[Name]>>, Objects[Name]['record']>,
  ): Promise<Written<Objects[Name]['record']>>;
  delete(target: { object: keyof Objects; id: string }): Promise<void>;
  /** The stored value of a secret or a password, which reads as a mask everywhere else. */
  readSecret<Name extends keyof Objects>(
    target: { object: Name; id: string },
    field: keyof Objects[Name]['record'],
  ): Promise<string | null>;
}
