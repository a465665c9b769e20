import type { Page } from '../routes/record-routes.js';
import type { AggregateFunction } from '../schemas/field.js';
import type { Query } from '../schemas/query.js';
import type { FieldPath, ValueAt } from './field-path.js';
import type { At, ListedAt } from './given.js';
import type { IfKnown, ObjectTypes } from './object-types.js';
import type { TypedFilter } from './typed-filter.js';
import type { TypedShape } from './typed-shape.js';

/** The keys of a query that name no field. */
type Options = Omit<
  Query,
  'object' | 'where' | 'fields' | 'expand' | 'orderBy' | 'groupBy' | 'aggregations'
>;

/** A question about one object's records. */
export interface RecordQuery<Objects, Types extends ObjectTypes, Given>
  extends Options, TypedShape<Objects, Types, Given> {
  where?: TypedFilter<Objects, Types, At<Given, 'where'>>;
  orderBy?: Order<FieldPath<Objects, Types, At<ListedAt<Given, 'orderBy'>, 'field'>>>;
}

/** A question about groups of one object's records, and their totals. */
export interface GroupQuery<Objects, Types extends ObjectTypes, Given> extends Omit<
  Options,
  'cursor' | 'count'
> {
  where?: TypedFilter<Objects, Types, At<Given, 'where'>>;
  groupBy?: readonly FieldPath<Objects, Types, ListedAt<Given, 'groupBy'>>[];
  aggregations?: readonly {
    function: AggregateFunction;
    field?: FieldPath<Objects, Types, At<ListedAt<Given, 'aggregations'>, 'field'>>;
    alias: string;
  }[];
  orderBy?: Order<GroupKey<Given>>;
}

type Order<Field> = readonly { field: Field; order?: 'asc' | 'desc' }[];

/** The keys of a group: the fields that a `Given` query groups by, and its aliases. */
export type GroupKey<Given> = string &
  (ListedAt<Given, 'groupBy'> | At<ListedAt<Given, 'aggregations'>, 'alias'>);

/** One answer to a `Given` query for groups. */
export type Group<Objects, Types extends ObjectTypes, Given> = {
  [Path in ListedAt<Given, 'groupBy'> & string]: IfKnown<
    Types,
    ValueAt<Objects, Types, Path>,
    Types['record'][keyof Types['record']]
  >;
} & {
  [Asked in ListedAt<Given, 'aggregations'> as At<Asked, 'alias'> & string]: Total<
    At<Asked, 'function'>,
    IfKnown<Types, ValueAt<Objects, Types, At<Asked, 'field'>>, number | string>
  >;
};

type Total<Work, Value> = Work extends 'count'
  ? number
  : (Work extends 'min' | 'max' ? Value : number) | null;

/** A page of records of one shape. */
export type PageOf<Row> = Omit<Page, 'records'> & { records: Row[] };
