import { Readable } from 'node:stream';
import { setImmediate as endOfTurn } from 'node:timers/promises';
import type { RequestWatcher } from '@objectsmith/feature';
import type { SignedIn } from '@objectsmith/identity';
import { ROUTES, type Route, type RouteId } from '@objectsmith/spec';
import type { FastifyBaseLogger, FastifyReply, FastifyRequest } from 'fastify';
import type { Answer } from '../dispatcher/answer.js';
import { errorAnswer, toCodedError } from './error-answer.js';

/** A larger answer waits for its reader outside the heap. */
const HEAP_BYTES = 256 * 1024;

/** A request, with the route that it has reached and when, if it has, and its caller once that is admitted. */
export type Arrived = FastifyRequest & { routeId?: RouteId; arrivedAt?: number; caller?: SignedIn };

export const routeOf = ({ routeId }: Arrived): Route | undefined => routeId && ROUTES[routeId];

type Payload = Readable | Buffer | string;

/** Sends every answer, a failure's too, and logs it. */
export class Responder {
  /** From now on, each answer ends its connection. */
  isClosing = false;
  #endOfTurn: Promise<undefined> | undefined;

  constructor(
    private readonly logger: FastifyBaseLogger,
    private readonly watcher: RequestWatcher | undefined,
  ) {}

  send(request: FastifyRequest, reply: FastifyReply, answer: Answer): FastifyReply {
    return this.#write(reply, this.#prepare(request, reply, answer));
  }

  /**
   * Sends a small answer with the others of this turn of the event loop. Writing to a socket wakes its
   * reader, and to do that between requests slows a busy server's gets by a quarter.
   */
  async sendWithOthers(
    request: FastifyRequest,
    reply: FastifyReply,
    answer: Answer,
  ): Promise<void> {
    const payload = this.#prepare(request, reply, answer);
    if (typeof payload === 'string') {
      await (this.#endOfTurn ??= endOfTurn().then(() => (this.#endOfTurn = undefined)));
    }
    void this.#write(reply, payload);
  }

  log(
    request: Pick<Arrived, 'id' | 'method' | 'url' | 'arrivedAt' | 'caller'>,
    status: number,
  ): void {
    const { id: requestId, method, url, arrivedAt, caller } = request;
    const queryAt = url.indexOf('?');
    // A query string may hold a user's data, so it stays out of the log.
    this.logger.info(
      {
        requestId,
        method,
        path: queryAt < 0 ? url : url.slice(0, queryAt),
        status,
        ms: arrivedAt === undefined ? undefined : Math.round(performance.now() - arrivedAt),
        ...(caller?.viewer && { viewerId: caller.viewer.userId, viewedId: caller.userId }),
      },
      'request',
    );
  }

  answerTo(error: unknown, request: FastifyRequest, route?: Route): Answer {
    const coded = toCodedError(error, request.routeOptions.bodyLimit, route?.deniedAs);
    if (coded.httpStatus >= 500) {
      this.logger.error({ requestId: request.id, err: error }, 'A request failed.');
    }
    return errorAnswer(coded, request.url);
  }

  fail(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
    const route = routeOf(request);
    const answer = this.answerTo(error, request, route);
    // The rest of a file, or of a body that is too large, is read and dropped, so that its sender gets to see the answer.
    if (answer.status === 413 || route?.takesFile) reply.removeHeader('connection');
    if (route?.takesFile) request.raw.resume();
    void this.send(request, reply, answer);
  }

  #prepare(
    request: FastifyRequest,
    reply: FastifyReply,
    { status, body, headers }: Answer,
  ): Payload {
    const { routeId, arrivedAt } = request as Arrived;
    this.watcher?.answered(routeId, status, arrivedAt && performance.now() - arrivedAt);
    this.log(request, status);
    reply.headers({
      'x-request-id': request.id,
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
      ...headers,
    });
    reply.code(status);
    if (body instanceof Readable || body instanceof Buffer) return body;
    const json = JSON.stringify(body);
    reply.type('application/json; charset=utf-8');
    return json.length > HEAP_BYTES ? Buffer.from(json) : json;
  }

  #write(reply: FastifyReply, payload: Payload): FastifyReply {
    if (this.isClosing) reply.header('connection', 'close');
    return reply.send(payload);
  }
}
