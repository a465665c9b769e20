import type { DeletePlan, FileFormat, ImportResult, Page, RouteId } from '@objectsmith/spec';
import type { Aggregation, FieldName, ObjectTypes, Shaped, Where } from './record-types.js';
import { sendImport, type ImportRequest, type ImportSource } from './send-import.js';
import { Subscription, type SubscribeRequest } from './subscribe.js';
import { send, type Call, type ClientOptions } from './transport.js';

interface Shape<Fields, Lookups> {
  fields?: readonly Fields[];
  expand?: readonly Lookups[];
}

interface Criteria<Row> {
  where?: Where<Row>;
  search?: string;
  /** Only the records that the caller may also do this to. */
  may?: 'edit' | 'delete';
  /** Sorts text as people do, and options in their own order. */
  collation?: 'natural';
  limit?: number;
  offset?: number;
}

interface ListQuery<Row, Fields, Lookups> extends Criteria<Row>, Shape<Fields, Lookups> {
  orderBy?: readonly { field: FieldName<Row>; order?: 'asc' | 'desc' }[];
  cursor?: string;
  count?: boolean;
}

interface ExportQuery<Row>
  extends
    Pick<
      ListQuery<Row, FieldName<Row>, never>,
      'where' | 'search' | 'fields' | 'orderBy' | 'collation' | 'limit'
    >,
    Pick<Call, 'signal'> {
  format?: FileFormat;
  /** Gives the names of lookups and the labels of options, in place of their ids and values. */
  labels?: boolean;
}

type Keyed = Pick<Call, 'idempotencyKey' | 'onChange'>;
type Guarded = Keyed & Pick<Call, 'ifMatch'>;

type PageOf<Row> = Omit<Page, 'records'> & { records: Row[] };

/** The records of one object. */
export class ObjectClient<Objects, Types extends ObjectTypes> {
  constructor(
    private readonly object: string,
    private readonly options: ClientOptions,
  ) {}

  async get<
    Fields extends FieldName<Types['record']> = FieldName<Types['record']>,
    Lookups extends FieldName<Types['lookups']> = never,
  >(
    id: string,
    { fields, expand }: Shape<Fields, Lookups> = {},
  ): Promise<Shaped<Objects, Types, Fields, Lookups>> {
    return this.#record('getRecord', {
      id,
      query: { select: fields?.join(), expand: expand?.join() },
    });
  }

  /** One page. */
  list<
    Fields extends FieldName<Types['record']> = FieldName<Types['record']>,
    Lookups extends FieldName<Types['lookups']> = never,
  >(
    query: ListQuery<Types['record'], Fields, Lookups> = {},
  ): Promise<PageOf<Shaped<Objects, Types, Fields, Lookups>>> {
    return this.#send('queryRecords', { body: query });
  }

  /** Every match, a page at a time. */
  async *all<
    Fields extends FieldName<Types['record']> = FieldName<Types['record']>,
    Lookups extends FieldName<Types['lookups']> = never,
  >(
    query: Omit<ListQuery<Types['record'], Fields, Lookups>, 'cursor' | 'count' | 'offset'> = {},
  ): AsyncGenerator<Shaped<Objects, Types, Fields, Lookups>> {
    let cursor: string | undefined;
    do {
      const page = await this.list({ ...query, cursor, count: false });
      yield* page.records;
      cursor = page.nextCursor ?? undefined;
    } while (cursor !== undefined);
  }

  /** Every group, unless a `limit` asks for fewer. */
  async aggregate<Alias extends string, Groups extends FieldName<Types['record']> = never>(
    query: Criteria<Types['record']> & {
      groupBy?: readonly Groups[];
      aggregations: readonly Aggregation<Types['record'], Alias>[];
    },
  ): Promise<(Pick<Types['record'], Groups> & Record<Alias, number | string | null>)[]> {
    const groups: never[] = [];
    for (;;) {
      const body = { ...query, offset: (query.offset ?? 0) + groups.length };
      const { records, hasMore } = await this.#send<PageOf<never>>('queryRecords', { body });
      groups.push(...records);
      if (!hasMore || query.limit !== undefined) return groups;
    }
  }

  create(data: Types['input'], options: Keyed = {}): Promise<Types['record']> {
    return this.#record('createRecord', { ...options, body: data });
  }

  /** Creates all of the records, or none. */
  async createMany(
    records: readonly Types['input'][],
    options: Keyed = {},
  ): Promise<Types['record'][]> {
    return (
      await this.#send<PageOf<Types['record']>>('createRecords', { ...options, body: records })
    ).records;
  }

  /** `ifMatch` is the `updated_at` that the record must still have. */
  update(
    id: string,
    data: Partial<Types['input']>,
    options: Guarded = {},
  ): Promise<Types['record']> {
    return this.#record('updateRecord', { ...options, id, body: data });
  }

  async delete(id: string, options: Guarded = {}): Promise<void> {
    await this.#send('deleteRecord', { ...options, id });
  }

  /** What deleting some records would take along, clear, or be refused for. Nothing is written. */
  async planDelete(ids: readonly string[]): Promise<DeletePlan> {
    const call = { query: { dryRun: true }, body: { ids } };
    return (await this.#send<{ plan: DeletePlan }>('deleteRecords', call)).plan;
  }

  /** Creates and updates records from a CSV or JSON file. Bad rows are in the result, and do not throw. */
  import(source: ImportSource, request: ImportRequest = {}): Promise<ImportResult> {
    return sendImport(this.options, this.object, source, request);
  }

  /** Every match as a file that imports again. Its body is streamed. */
  export(query: ExportQuery<Types['record']> = {}): Promise<Response> {
    const { where, fields, orderBy, signal, ...others } = query;
    return this.#send('exportRecords', {
      signal,
      query: {
        ...others,
        filter: where && JSON.stringify(where),
        select: fields?.join(),
        sort: orderBy && JSON.stringify(orderBy),
      },
    });
  }

  /** Every write of a matching record from now on, as it happens. */
  subscribe<Fields extends FieldName<Types['record']> = FieldName<Types['record']>>(
    request: Pick<SubscribeRequest, 'lastEventId' | 'signal' | 'onOpen'> & {
      where?: Where<Types['record']>;
      fields?: readonly Fields[];
    } = {},
  ): Promise<Subscription<Shaped<Objects, Types, Fields, never>>> {
    return Subscription.open(this.options, [this.object], request);
  }

  async #record<Row>(route: RouteId, input: Call & { id?: string }): Promise<Row> {
    return (await this.#send<{ record: Row }>(route, input)).record;
  }

  #send<Answer>(route: RouteId, input: Call & { id?: string }): Promise<Answer> {
    const call = { ...input, object: this.object };
    return send(this.options, route, call) as Promise<Answer>;
  }
}
