import type { IncomingHttpHeaders } from 'node:http';
import {
  AnswerBudget,
  demand,
  demandScope,
  isWalled,
  ObjectsmithError,
  parseRequest,
} from '@objectsmith/core';
import {
  Download,
  JSON_LINES,
  Streamed,
  Tagged,
  Upload,
  type Admission,
  type CoreParts,
  type Feature,
  type Forward,
  type Handlers,
  type Receipt,
  type RouteRequest,
  type WriterOf,
} from '@objectsmith/feature';
import { checkHold, type SignedIn, type Visitor } from '@objectsmith/identity';
import { DryRun, type RawRequest } from '@objectsmith/metadata-protocol';
import {
  ANSWERS_VIEWERS,
  RECORD_ROUTES,
  ROUTES,
  VIEW_AS_HEADER,
  type Route,
  type RouteId,
} from '@objectsmith/spec';
import type { RevisionWatcher } from '../revision-watcher.js';
import type { Answer } from './answer.js';
import { clientAddress } from './client-address.js';
import { checkOrigin, credentialsOf } from './credentials.js';
import { StoredReceipt } from './receipts.js';
import { relay, verbatim } from './relay.js';
import { whileAdmitted } from './while-admitted.js';
import { withProgress } from './with-progress.js';

/** A request, as far as it is known before its body is read. */
export interface Arrival {
  headers: IncomingHttpHeaders;
  /** Absent once the client has hung up. */
  ip: string | undefined;
  params: Record<string, string>;
}

export interface Delivery extends Arrival {
  query: RawRequest;
  body: unknown;
  forward?: Forward;
}

/** The id of a request's writes, once its handler has asked for one. */
interface Change {
  id: string | undefined;
  make: Feature['newChangeId'];
}

/** These say how the node is, so they do not wait for it to catch up, unless a sign-in has to be checked. */
const PROBES: ReadonlySet<RouteId> = new Set(['health', 'ready', 'metrics']);

/** These rest on a password or a code, so an old cookie beside it calls for no `Origin`. */
const SIGNING_IN: ReadonlySet<RouteId> = new Set(['signIn', 'verifyTotp', 'verifyBackupCode']);

const LEAVING: ReadonlySet<RouteId> = new Set(['listOrganizations', 'setActiveOrganization']);

/** Serves the routes of the ledger. It knows headers and statuses, and nothing of the server around it. */
export class Dispatcher {
  constructor(
    private readonly parts: CoreParts,
    private readonly handlers: Handlers<RouteId>,
    private readonly watcher: RevisionWatcher,
    private readonly trustedOrigins: readonly string[],
    private readonly admissions: readonly Admission[],
    private readonly newChangeId: Feature['newChangeId'],
    private readonly writerOf: WriterOf | undefined,
  ) {}

  /** Finds out who calls, and refuses those whom the ledger does not admit to the route. A request that `isCounted` has been held against the limits. */
  async authorize(
    id: RouteId,
    { headers, params }: Arrival,
    isCounted = false,
  ): Promise<SignedIn | undefined> {
    const route: Route = ROUTES[id];
    const { token, inCookie } = credentialsOf(headers, this.parts.secret);
    if (route.ownProtocol) {
      const knock = { origin: headers.origin, trustedOrigins: this.trustedOrigins, inCookie };
      for (const each of this.admissions) each.knock?.(id, knock);
    }
    const isPublic =
      route.access === 'public' ||
      (route.mayBeOpen === true && this.admissions.some((each) => each.opens?.(id, params, token)));
    if (route.method !== 'GET' && (inCookie || isPublic)) {
      checkOrigin(headers, this.trustedOrigins, inCookie && !SIGNING_IN.has(id));
    }
    const viewed = headers[VIEW_AS_HEADER];
    if (viewed !== undefined && ANSWERS_VIEWERS[id] !== true) {
      throw new ObjectsmithError(
        'PERMISSION_DENIED',
        'While you view as another member, you can change nothing, and cannot see what is their own.',
      );
    }
    if (this.watcher.isBehind && !(isPublic && PROBES.has(id))) await this.watcher.catchUp();
    if (isPublic) return undefined;

    const { environment, identity } = this.parts;
    let caller = await this.#callerOf(id, token, headers);
    demandScope(caller.key, viewed === undefined ? route : { scope: 'never' });
    if (viewed !== undefined) caller = await identity.viewing.as(caller, String(viewed));
    // Someone whose organization is at its limit can still switch to another.
    const party = LEAVING.has(id) ? undefined : environment.partyOf(caller);
    if (!isCounted) for (const each of this.admissions) each.request?.(party ?? caller.userId);
    // The write path makes this check itself, and audits a refusal.
    if (!route.writesMetadata) demand(environment.accessOf(caller), route.access);
    const writesRecords = route.method !== 'GET' && !route.writesMetadata;
    return writesRecords && this.writerOf ? this.writerOf(caller, headers) : caller;
  }

  async dispatch(id: RouteId, caller: SignedIn | undefined, delivery: Delivery): Promise<Answer> {
    const route: Route = ROUTES[id];
    const change: Change = { id: undefined, make: this.newChangeId };
    const receipt = this.#receiptOf(id, caller, delivery, change);
    const request = new Request(route, caller, delivery, this.parts.secret, receipt, change);
    const handle = (): unknown => this.handlers[id](request as never);
    const run = (): unknown => (receipt && !route.receipt ? receipt.around(handle) : handle());
    if (route.writesMetadata && delivery.headers.accept?.includes(JSON_LINES)) {
      return withProgress(async (onProgress) => {
        request.onProgress = onProgress;
        return this.#answerOf(id, await run(), change);
      });
    }
    const result = await run();
    const isExport = id === 'exportRecords' && result instanceof Streamed;
    const answer = isExport ? whileAdmitted(result, () => this.#stillReaches(request)) : result;
    return this.#answerOf(id, answer, change);
  }

  /** Whether a request's token still holds in all the organizations that it reached at first. */
  async #stillReaches({ caller, visitor: { token = '' } }: Request): Promise<boolean> {
    const { identity, environment } = this.parts;
    const { memberships = [] } = (await identity.authenticator.authenticate(token)) ?? {};
    const scope = caller ? environment.accessOf(caller).scope : [];
    return scope.every((part) =>
      memberships.some((each) => each.organizationId === part.organizationId),
    );
  }

  #answerOf(id: RouteId, result: unknown, change: Change): Answer | Promise<Answer> {
    const route: Route = ROUTES[id];
    if (result instanceof DryRun) {
      return { status: 200, body: { success: true, data: { plan: result.plan as unknown } } };
    }
    // Node loads its `fetch` when `Response` is first named, so other routes do not name it.
    if (route.ownProtocol && result instanceof Response) return verbatim(result);
    if (route.path.startsWith('/auth/') && result instanceof Response) return relay(result);
    if (result instanceof Streamed) {
      return {
        status: result instanceof Download ? result.status : 200,
        body: result,
        // Asked after the first chunk, by when a repeat has found its receipt.
        get headers() {
          return { ...result.headers, ...headersOf(change) };
        },
      };
    }
    // The engine bounds records as it reads them. Other reads gather what is in memory already.
    if (route.method === 'GET' && !Object.hasOwn(RECORD_ROUTES, id)) {
      new AnswerBudget().spend(result);
    }
    if (result instanceof Tagged) {
      return { status: 200, body: result.answer, headers: { etag: `"${result.tag}"` } };
    }
    return {
      status: route.status ?? 200,
      body: route.wrapped ? { success: true, data: result } : result,
      headers: headersOf(change),
    };
  }

  /** A window may say whom it shows, and where: its cookie is shared with windows that sign in or switch. */
  async #callerOf(
    id: RouteId,
    token: string | undefined,
    headers: IncomingHttpHeaders,
  ): Promise<SignedIn> {
    const { authenticator } = this.parts.identity;
    const caller = token === undefined ? undefined : await authenticator.authenticate(token);
    if (!caller) {
      const message =
        token === undefined
          ? 'Sign in, and send the token as "Authorization: Bearer …".'
          : 'The token is not valid, or has expired.';
      throw new ObjectsmithError('UNAUTHENTICATED', message);
    }
    const { 'x-user-id': userId = caller.userId, 'x-organization-id': organizationId } = headers;
    if (userId !== caller.userId) {
      throw new ObjectsmithError(
        'UNAUTHENTICATED',
        'The token is not that of the user in x-user-id.',
      );
    }
    if (caller.hold) {
      const { posture, defaultOrganizationId } = this.parts.environment.tenancy;
      const chosen = organizationId?.toString() ?? caller.activeOrganizationId;
      if (checkHold(caller, isWalled(posture) ? chosen : defaultOrganizationId, id)) return caller;
    }
    return organizationId === undefined
      ? caller
      : authenticator.within(caller, String(organizationId));
  }

  #receiptOf(
    id: RouteId,
    caller: SignedIn | undefined,
    delivery: Delivery,
    change: Change,
  ): StoredReceipt | undefined {
    const { method, receipt }: Route = ROUTES[id];
    const { headers, params, query, body } = delivery;
    const key = headers['idempotency-key'];
    if (key === undefined || method === 'GET' || receipt === 'none') return undefined;
    const { environment, secret } = this.parts;
    const party = caller && environment.partyOf(caller);
    const sent = body instanceof Upload ? null : body;
    // A narrow key must not be given the answer that its user, or a wider key, got for the same request.
    const limits = caller?.key?.scopes ? [caller.key.scopes, caller.key.objects] : [];
    return new StoredReceipt(environment.database, secret, {
      key: String(key),
      userId: caller?.userId,
      party,
      content: [id, party, params, query, headers['if-match'], sent, ...limits],
      change,
      // Its answer says only that it is done, and has to outlast its own work.
      outlastsErasure: id === 'eraseUser',
    });
  }
}

class Request {
  onProgress: RouteRequest<RouteId>['onProgress'];

  constructor(
    private readonly route: Route,
    readonly caller: SignedIn | undefined,
    readonly raw: Delivery,
    private readonly secret: string,
    readonly receipt: Receipt | undefined,
    private readonly change: Change,
  ) {}

  get changeId(): string | undefined {
    return (this.change.id ??= this.change.make?.());
  }

  get params(): Record<string, string> {
    return this.raw.params;
  }

  get forward(): Forward | undefined {
    return this.raw.forward;
  }

  get query(): unknown {
    return this.route.query && parseRequest(this.route.query, { ...this.raw.query });
  }

  get body(): unknown {
    return (
      this.route.body &&
      parseRequest(this.route.body, this.raw.body === undefined ? {} : this.raw.body)
    );
  }

  get visitor(): Visitor {
    const { ip = 'unknown', headers } = this.raw;
    const { cookie, 'user-agent': userAgent } = headers;
    const { token } = credentialsOf(headers, this.secret);
    return { address: clientAddress(ip), token, cookie, userAgent };
  }

  get ifMatch(): string | undefined {
    return this.raw.headers['if-match']?.replace(/^(?:W\/)?"(.*)"$/, '$1');
  }
}

function headersOf({ id }: Change): Answer['headers'] {
  return id === undefined ? undefined : { 'x-change-id': id };
}
