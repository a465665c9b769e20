import type { IncomingHttpHeaders } from 'node:http';
import type { SignedIn, Visitor } from '@objectsmith/identity';
import type { DryRun, RawRequest } from '@objectsmith/metadata-protocol';
import type {
  Ledger,
  RouteAnswer,
  RouteBody,
  RouteId,
  RouteParams,
  RouteQuery,
} from '@objectsmith/spec';
import type { Streamed } from './streams.js';

/** A request that has passed its route's access check. `query` and `body` are parsed when they are read. */
export interface RouteRequest<Id extends RouteId> {
  readonly caller: Ledger[Id]['access'] extends 'public' ? undefined : SignedIn;
  readonly visitor: Visitor;
  readonly params: RouteParams<Id>;
  readonly query: RouteQuery<Id>;
  readonly body: RouteBody<Id>;
  /** The query and the body as they came. */
  readonly raw: { query: RawRequest; body: unknown; headers: IncomingHttpHeaders };
  /** The `If-Match` header without its quotes. */
  readonly ifMatch: string | undefined;
}

/** An answer with an `ETag`. */
export class Tagged<Answer> {
  constructor(
    readonly answer: Answer,
    readonly tag: string,
  ) {}
}

/** A `Response` is one that better-auth made. */
export type Handled<Id extends RouteId> =
  RouteAnswer<Id> | Tagged<RouteAnswer<Id>> | DryRun | Streamed | Response;

/** The handlers of some routes. The ledger types what each gets and gives. */
export type Handlers<Ids extends RouteId> = {
  [Id in Ids]: (request: RouteRequest<Id>) => Handled<Id> | Promise<Handled<Id>>;
};
