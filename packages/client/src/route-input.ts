import type {
  Ledger,
  ObjectMap,
  RouteBodyInput,
  RouteId,
  RouteParams,
  RouteQuery,
} from '@objectsmith/spec';
import type { Call } from './transport.js';

/** The routes that change metadata, and so have a plan. */
export type WriteRouteId = {
  [Id in RouteId]: Ledger[Id] extends { writesMetadata: true } ? Id : never;
}[RouteId];

type BodyOf<Id extends RouteId> =
  RouteBodyInput<Id> extends undefined
    ? { body?: never }
    : object extends RouteBodyInput<Id>
      ? { body?: RouteBodyInput<Id> }
      : { body: RouteBodyInput<Id> };

/** What calling a route takes: its path's parameters, and its query and body. */
export type RouteInput<Id extends RouteId> = RouteParams<Id> &
  BodyOf<Id> &
  Pick<Call, 'ifMatch' | 'idempotencyKey' | 'signal' | 'onChange'> &
  (Id extends WriteRouteId ? Pick<Call, 'onProgress'> : unknown) & {
    query?: Id extends 'listRecords'
      ? Record<string, unknown>
      : Omit<NonNullable<RouteQuery<Id>>, 'dryRun'>;
  };

/** The same for one app, where a route names objects or writes many records. */
export type AppRouteInput<
  Objects extends ObjectMap<Objects>,
  Id extends RouteId,
> = string extends keyof Objects
  ? RouteInput<Id>
  : Id extends 'batch'
    ? Omit<RouteInput<Id>, 'body'> & { body: { operations: readonly Operation<Objects>[] } }
    : Id extends 'batchRecords' | 'updateRecords'
      ? Omit<RouteInput<Id>, 'object' | 'body'> & Bulk<Objects, RouteBodyInput<Id>>
      : 'object' extends keyof RouteParams<Id>
        ? RouteInput<Id> & { object: keyof Objects }
        : RouteInput<Id>;

/** The id of an earlier operation's record. */
interface Ref {
  $ref: number;
}

type WithRefs<Input, Lookups> = {
  [Field in keyof Input]: Field extends keyof Lookups ? OrRef<Input[Field]> : Input[Field];
};

type OrRef<Ids> = Ids extends string ? Ids | Ref : Ids extends string[] ? (string | Ref)[] : Ids;

/** One step of a transaction across objects. */
export type Operation<Objects extends ObjectMap<Objects>> = {
  [Name in keyof Objects]: Step<Name, WithRefs<Objects[Name]['input'], Objects[Name]['lookups']>>;
}[keyof Objects];

type Step<Name, Data> = [Data] extends [never]
  ? never
  : | ({ object: Name; action: 'create'; id?: string | Ref } & DataOf<Data>)
    | { object: Name; action: 'update'; id: string | Ref; data?: Partial<Data> }
    | { object: Name; action: 'delete'; id: string | Ref };

type DataOf<Data> = object extends Data ? { data?: Data } : { data: Data };

type Bulk<Objects extends ObjectMap<Objects>, Body> = {
  [Name in keyof Objects]: {
    object: Name;
    body: Body extends { records: (infer Entry)[] }
      ? Omit<Body, 'records'> & {
          records: readonly {
            [Key in keyof Entry]: Key extends 'data' ? Partial<Objects[Name]['input']> : Entry[Key];
          }[];
        }
      : never;
  };
}[keyof Objects];
