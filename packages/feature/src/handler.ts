import type { IncomingHttpHeaders } from 'node:http';
import type { Transaction } from '@objectsmith/driver-sql';
import type { SignedIn, Visitor } from '@objectsmith/identity';
import type { DryRun, RawRequest } from '@objectsmith/metadata-protocol';
import type {
  ChangeProgress,
  Ledger,
  RouteAnswer,
  RouteBody,
  RouteId,
  RouteParams,
  RouteQuery,
} from '@objectsmith/spec';
import type { Forward } from './forward.js';
import type { Streamed } from './streams.js';

/** A request that has passed its route's access check. `query` and `body` are parsed when they are read. */
export interface RouteRequest<Id extends RouteId> {
  readonly caller: Ledger[Id]['access'] extends 'public'
    ? undefined
    : SignedIn | (Ledger[Id] extends { mayBeOpen: true } ? undefined : never);
  readonly visitor: Visitor;
  readonly params: RouteParams<Id>;
  readonly query: RouteQuery<Id>;
  readonly body: RouteBody<Id>;
  /** The query and the body as they came. */
  readonly raw: { query: RawRequest; body: unknown; headers: IncomingHttpHeaders };
  /** The `If-Match` header without its quotes. */
  readonly ifMatch: string | undefined;
  /** Present where the request has an `Idempotency-Key`. A route marked `receipt: 'own'` has to use it. */
  readonly receipt: Receipt | undefined;
  /** The id for the cause of what it writes. Whoever reads this puts it into the answer's headers. */
  readonly changeId: string | undefined;
  /** Calls another route as this request's caller. */
  readonly forward: Ledger[Id] extends { ownProtocol: true } ? Forward : undefined;
  /** For a change of metadata whose caller asks to hear how far it has come. */
  readonly onProgress: ((progress: ChangeProgress) => void) | undefined;
}

/**
 * Stores the answer in the transaction of its write, and gives it back. `holds` has the ids of all records, users and
 * organizations of which it holds something. Without that, any erasure in its organization drops it.
 */
export type Keep<Result> = (
  transaction: Transaction,
  result: Result,
  holds?: readonly string[],
) => Promise<Result>;

/** Makes a write happen once, however often it is sent. */
export interface Receipt {
  /** Runs work, or gives the answer that it kept the first time. `file` is a hash of an upload. */
  once<Result>(work: (keep: Keep<Result>) => Promise<Result>, file?: string): Promise<Result>;
  /** The same for work of several transactions. A repeat waits for it to end. A stranger's work names its organization. */
  around<Result>(work: () => Result, organizationId?: string): Promise<Awaited<Result>>;
}

/** An answer with an `ETag`. */
export class Tagged<Answer> {
  constructor(
    readonly answer: Answer,
    readonly tag: string,
  ) {}
}

/** A `Response` is one that better-auth made, or that of a route with its `ownProtocol`. */
export type Handled<Id extends RouteId> =
  RouteAnswer<Id> | Tagged<RouteAnswer<Id>> | DryRun<unknown> | Streamed | Response;

/** The handlers of some routes. The ledger types what each gets and gives. */
export type Handlers<Ids extends RouteId> = {
  [Id in Ids]: (request: RouteRequest<Id>) => Handled<Id> | Promise<Handled<Id>>;
};
