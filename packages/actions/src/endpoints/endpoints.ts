import { organizationVisited } from '@objectsmith/automation';
import { ObjectsmithError, present, systemCaller, type Caller } from '@objectsmith/core';
import type { Keep, RouteRequest } from '@objectsmith/feature';
import { AttemptLimiter } from '@objectsmith/identity';
import type { RawRequest } from '@objectsmith/metadata-protocol';
import {
  StorableTextSchema,
  toJson,
  type ENDPOINT_ROUTES,
  type Json,
  type JsonObject,
} from '@objectsmith/spec';
import type { Parts } from '../parts.js';
import { requestCause } from '../request-cause.js';
import type { ArmedEndpoint } from './armed-endpoints.js';
import { endpointAt } from './endpoint-at.js';
import { APPS } from './endpoint-rules.js';
import { readRecords, writeRecord } from './operate.js';

export type EndpointRoute = keyof typeof ENDPOINT_ROUTES;

type Request = Omit<RouteRequest<EndpointRoute>, 'body'> & { body: JsonObject | undefined };

/** For each address of a stranger's. */
const PER_MINUTE = { read: 120, write: 20 };

/** Whom a call acts as, and what it asks for. */
interface Actor {
  actor: Caller;
  asked: RawRequest;
}

/** Serves the `api` items. */
export class Endpoints {
  readonly #limiter = new AttemptLimiter();

  constructor(
    private readonly parts: Parts,
    private readonly rateLimit: boolean,
  ) {}

  async serve(route: EndpointRoute, request: Request): Promise<Json> {
    const { environment, engine } = this.parts;
    const {
      params: { path },
      receipt,
      body = {},
    } = request;
    const endpoint = endpointAt(environment.current.registry, route, path);
    // It may have been closed or opened since the request was let in.
    if (endpoint?.isOpen !== (request.caller === undefined)) throw noEndpoint(path);
    const { operation } = endpoint.objectParams ?? {};
    const reads = endpoint.type !== 'flow' && (operation === 'find' || operation === 'get');
    const { actor, asked } = await this.#actorOf(endpoint, request, reads ? 'read' : 'write');
    if (reads) return readRecords(engine.records(actor), endpoint, asked, body);

    if (endpoint.type === 'flow') {
      const start = (): Promise<Json> => this.#startFlow(endpoint, actor, request);
      return receipt ? receipt.around(start, environment.partyOf(actor) ?? undefined) : start();
    }
    const cause = requestCause({ kind: 'endpoint', subject: endpoint.name }, request);
    const write = (keep?: Keep<Json>): Promise<Json> =>
      environment.write(
        async (transaction, snapshot) => {
          const current = endpointAt(snapshot.registry, route, path);
          if (JSON.stringify(current) !== JSON.stringify(endpoint)) throw noEndpoint(path);
          const terms = { cause, actsForStranger: endpoint.isOpen };
          const records = engine.recordsWithin(actor, transaction, snapshot, terms);
          const answer = await writeRecord(records, endpoint, asked, body);
          return keep ? keep(transaction, answer) : answer;
        },
        { brief: true, party: environment.partyOf(actor) },
      );
    return receipt ? receipt.once(write) : write();
  }

  async #startFlow({ target = '' }: ArmedEndpoint, actor: Caller, request: Request): Promise<Json> {
    const { runs } = this.parts;
    const start = { params: request.body ?? {}, changeId: request.changeId };
    if ('userId' in actor) return toJson(await runs.start(actor, target, start));
    return runs.startForStranger(present(actor.organizationId, 'an organization'), target, start);
  }

  /** To a stranger, an unknown organization is no different from an unknown endpoint. */
  async #actorOf(
    { name }: ArmedEndpoint,
    { caller, params, visitor, raw: { query } }: Request,
    kind: keyof typeof PER_MINUTE,
  ): Promise<Actor> {
    if (caller) return { actor: caller, asked: query };
    if (this.rateLimit) this.#limiter.admit([[`${kind} ${visitor.address}`, PER_MINUTE[kind]]]);
    const { environment } = this.parts;
    const store = environment.database.reader;
    const { org, ...asked } = query;
    const slug = StorableTextSchema.safeParse(org).data;
    const organizationId = await organizationVisited(environment, slug, store);
    const isDormant = environment.current.registry.isDormant({ type: 'api', name });
    if (!organizationId || isDormant) throw noEndpoint(params.path);
    return { actor: systemCaller(organizationId), asked };
  }
}

function noEndpoint(path: string): ObjectsmithError {
  const message = `No endpoint is served at ${APPS}${path} with this method.`;
  return new ObjectsmithError('ENDPOINT_NOT_FOUND', message);
}
