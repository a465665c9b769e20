import type {
  Checked,
  DeletePlan,
  FieldName,
  FileFormat,
  Group,
  GroupQuery,
  ImportResult,
  ListedAt,
  LookupPath,
  ObjectTypes,
  PageOf,
  Query,
  RecordQuery,
  RouteBodyInput,
  RouteId,
  Shaped,
  Share,
  Where,
} from '@objectsmith/spec';
import { sendImport, type ImportRequest, type ImportSource } from './send-import.js';
import { subscribe, type Subscription, type SubscribeRequest } from './subscribe.js';
import { send, type Call, type ClientOptions } from './transport.js';

/** An address has room for paths to expand, and not for a tree. */
interface GetQuery<Objects, Types extends ObjectTypes, Given> extends Pick<
  RecordQuery<Objects, Types, Given>,
  'fields'
> {
  expand?: readonly LookupPath<Objects, Types, ListedAt<Given, 'expand'>>[];
}

interface ExportQuery<Objects, Types extends ObjectTypes, Given>
  extends
    Pick<
      RecordQuery<Objects, Types, Given>,
      'where' | 'timeZone' | 'search' | 'fields' | 'orderBy' | 'collation' | 'limit'
    >,
    Pick<Call, 'signal'> {
  format?: FileFormat;
  /** Gives the names of lookups and the labels of options, in place of their ids and values. */
  labels?: boolean;
}

type Keyed = Pick<Call, 'idempotencyKey' | 'onChange'>;
type Guarded = Keyed & Pick<Call, 'ifMatch'>;

/** The records of one object. */
export class ObjectClient<Objects, Types extends ObjectTypes> {
  constructor(
    private readonly object: string,
    private readonly options: ClientOptions,
  ) {}

  async get<const Given = object>(
    id: string,
    shape?: Checked<Given, GetQuery<Objects, Types, Given>>,
  ): Promise<Shaped<Objects, Types, Given>> {
    const { fields, expand } = (shape ?? {}) as { fields?: string[]; expand?: string[] };
    return this.#record('getRecord', {
      id,
      query: { select: fields?.join(), expand: expand?.join() },
    });
  }

  /** One page. */
  list<const Given = object>(
    query?: Checked<Given, RecordQuery<Objects, Types, Given>>,
  ): Promise<PageOf<Shaped<Objects, Types, Given>>> {
    return this.#send('queryRecords', { body: query ?? {} });
  }

  /** Every match, a page at a time. */
  async *all<const Given = object>(
    query?: Checked<Given, Omit<RecordQuery<Objects, Types, Given>, 'cursor' | 'count' | 'offset'>>,
  ): AsyncGenerator<Shaped<Objects, Types, Given>> {
    let cursor: string | undefined;
    do {
      const body = { ...(query as Query | undefined), cursor, count: false };
      const page: PageOf<never> = await this.#send('queryRecords', { body });
      yield* page.records;
      cursor = page.nextCursor ?? undefined;
    } while (cursor !== undefined);
  }

  /** Every group, unless a `limit` asks for fewer. */
  async aggregate<const Given>(
    given: Checked<Given, GroupQuery<Objects, Types, Given> & { aggregations: unknown }>,
  ): Promise<Group<Objects, Types, Given>[]> {
    const query = given as Query;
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

  /** Opens a record to a member. Sharing it with them again changes that share. */
  share(id: string, share: RouteBodyInput<'grantShare'>): Promise<Share> {
    return this.#send('grantShare', { id, body: share });
  }

  async shares(id: string): Promise<Share[]> {
    return (await this.#send<{ data: Share[] }>('listShares', { id })).data;
  }

  async unshare(id: string, shareId: string): Promise<void> {
    await this.#send('revokeShare', { id, shareId });
  }

  /** Creates and updates records from a CSV, JSON or .xlsx file. Bad rows are in the result, and do not throw. */
  import(source: ImportSource, request: ImportRequest = {}): Promise<ImportResult> {
    return sendImport(this.options, this.object, source, request);
  }

  /** Every match as a file that imports again. Its body is streamed. */
  export<const Given = object>(
    query?: Checked<Given, ExportQuery<Objects, Types, Given>>,
  ): Promise<Response> {
    const { where, fields, orderBy, signal, ...others } = (query ?? {}) as Query &
      Pick<Call, 'signal'>;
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
  subscribe<Fields extends FieldName<Types> = never>(
    request: Pick<SubscribeRequest, 'timeZone' | 'lastEventId' | 'signal' | 'onOpen'> & {
      where?: Where<Types['record']>;
      fields?: readonly Fields[];
    } = {},
  ): Promise<Subscription<Shaped<Objects, Types, { fields: Fields[] }>>> {
    return subscribe(this.options, [this.object], request);
  }

  async #record<Row>(route: RouteId, input: Call & { id?: string }): Promise<Row> {
    return (await this.#send<{ record: Row }>(route, input)).record;
  }

  #send<Answer>(route: RouteId, input: Call & { id?: string; shareId?: string }): Promise<Answer> {
    const call = { ...input, object: this.object };
    return send(this.options, route, call) as Promise<Answer>;
  }
}
