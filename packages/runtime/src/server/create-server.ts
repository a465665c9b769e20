import { randomUUID } from 'node:crypto';
import { ObjectsmithError } from '@objectsmith/core';
import { Download, parseBody, Streamed, type RequestWatcher } from '@objectsmith/feature';
import { API_ROOT, LIMITS, ROUTES, type Route, type RouteId } from '@objectsmith/spec';
import Fastify from 'fastify';
import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
  RouteOptions,
} from 'fastify';
import type { Delivery, Dispatcher } from '../dispatcher/dispatcher.js';
import type { Settings } from '../settings.js';
import { EndlessAnswers } from './endless-answers.js';
import { forwardFor } from './forward-for.js';
import { LedgerRouter, MATCHING, patternOf } from './ledger-router.js';
import { openStream } from './open-stream.js';
import { plainUrl } from './plain-url.js';
import { refuseConnection } from './refuse-connection.js';
import { Responder, routeOf, type Arrived } from './responder.js';
import type { StudioFiles } from './studio-files.js';
import { takeFiles } from './take-files.js';

type Admitted = Arrived & { routeId: RouteId };

/** How long requests in flight get to finish at shutdown. */
const DRAIN_MS = 10_000;

function noCompiler(): never {
  throw new Error('A route has a schema. Leave out "routeSchemas: false" to allow that.');
}

/** The ledger's own schemas are Zod's, and Fastify's compilers take a tenth of a start to load. */
const NO_SCHEMAS = {
  compilersFactory: { buildValidator: noCompiler, buildSerializer: noCompiler },
};

/** A Fastify server that serves the route ledger, and Studio where no route is. */
export async function createServer(
  dispatcher: Dispatcher,
  settings: Settings,
  logger: FastifyBaseLogger,
  { routeSchemas = true, lazyRoutes = false }: { routeSchemas?: boolean; lazyRoutes?: boolean },
  watcher: RequestWatcher | undefined,
): Promise<FastifyInstance> {
  const responder = new Responder(logger, watcher);
  const fail = responder.fail.bind(responder);
  const endless = new EndlessAnswers();
  let studio: Promise<StudioFiles> | undefined;

  const server = Fastify({
    genReqId: ({ headers: { 'x-request-id': given } }) =>
      typeof given === 'string' && /^[\w.-]{1,100}$/.test(given) ? given : randomUUID(),
    trustProxy: settings.OS_TRUST_PROXY && ((_address, hop) => hop === 0),
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: LIMITS.uploadMinutes * 60_000,
    exposeHeadRoutes: false,
    return503OnClosing: false,
    rewriteUrl: ({ url = '/' }) => plainUrl(url),
    routerOptions: { ...MATCHING },
    frameworkErrors: fail,
    clientErrorHandler: refuseConnection,
    ...(!routeSchemas && { schemaController: NO_SCHEMAS }),
  });
  server.setErrorHandler(fail);
  // Studio has no route of its own: it costs a boot and an API request nothing, and a host's routes come first.
  server.setNotFoundHandler(async (request, reply) => {
    const { method, url, headers } = request;
    const path = url.split('?', 1).join('');
    if ((method === 'GET' || method === 'HEAD') && !/^\/api(\/|$)/.test(path)) {
      const id = rootRouteAt(path);
      if (id) {
        await admit(id, request);
        await serve(request as Admitted, reply);
        return reply;
      }
      studio ??= import('./studio-files.js').then((files) => new files.StudioFiles());
      const file = await (await studio).answer(path, headers);
      if (file) return responder.send(request, reply, { status: 200, ...file });
    }
    throw noRoute(request);
  });
  server.removeAllContentTypeParsers();
  server.addContentTypeParser(
    '*',
    { parseAs: 'buffer' },
    (request: FastifyRequest, bytes: Buffer) =>
      Promise.resolve().then(() => {
        const route = routeOf(request);
        if (request.is404 || route?.signed || route?.ownProtocol) return bytes;
        return parseBody(
          bytes,
          request.headers['content-type'],
          route?.writesMetadata || route?.takesManifest ? 'text' : 'refuse',
        );
      }),
  );
  server.addHook('preClose', (done) => {
    responder.isClosing = true;
    endless.end();
    setTimeout(() => server.server.closeAllConnections(), DRAIN_MS).unref();
    done();
  });
  if (settings.OS_CORS_ORIGINS.length > 0) {
    await server.register(import('@fastify/cors'), {
      origin: settings.OS_CORS_ORIGINS,
      credentials: true,
      methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
      exposedHeaders: [
        'etag',
        'x-request-id',
        'set-auth-token',
        'retry-after',
        'content-disposition',
        'content-range',
        'x-total-count',
        'x-change-id',
      ],
    });
  }

  async function admit(id: RouteId, request: Arrived): Promise<void> {
    request.routeId = id;
    request.arrivedAt = performance.now();
    request.caller = await dispatcher.authorize(id, request as Delivery);
  }

  async function serve(request: Admitted, reply: FastifyReply): Promise<void> {
    const { routeId: id } = request;
    let answer = await dispatcher.dispatch(id, request.caller, request as Delivery);
    const { status, body } = answer;
    if (body instanceof Streamed) {
      const stream = await openStream(
        body,
        (error) => responder.answerTo(error, request, ROUTES[id]).body,
      );
      if (body.ending) {
        endless.keep(body.ending, reply.raw);
        watcher?.streaming(id, body.ending.signal);
      }
      const isBare = (body.ending ?? body instanceof Download) && request.method === 'HEAD';
      if (isBare) stream.destroy();
      answer = { status, body: isBare ? Buffer.alloc(0) : stream, headers: answer.headers };
    }
    return responder.sendWithOthers(request, reply, answer);
  }

  server.decorateRequest('caller').decorateRequest('routeId').decorateRequest('arrivedAt');
  const ledger = new LedgerRouter();
  const api: RouteOptions = {
    method: ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'],
    url: `${API_ROOT}/*`,
    errorHandler: fail,
    // Before the body is read: a stranger's upload is not worth parsing.
    onRequest(request: Arrived) {
      const found = ledger.find(request.method, request.url);
      if (!found) throw noRoute(request);
      request.params = found.params;
      return admit(found.id, request);
    },
    // It returns nothing: Fastify would watch a returned reply's stream to its end, at a cost to every request.
    handler(request: Arrived, reply) {
      if (routeOf(request)?.ownProtocol) {
        (request as Delivery).forward = forwardFor(request, dispatcher, responder);
      }
      serve(request as Admitted, reply).catch((error: unknown) => fail(error, request, reply));
    },
  };
  // A host's routes and hooks go by those that Fastify knows. Else it needs only those whose bodies it reads in another way.
  if (lazyRoutes) server.route(api);
  for (const route of Object.values<Route>(ROUTES)) {
    const { method, takesFile, takesManifest } = route;
    const own = {
      ...api,
      method: method === 'GET' ? [method, 'HEAD'] : method,
      url: patternOf(route),
    };
    if (takesFile) takeFiles(server, own, takesFile === 'only');
    else if (takesManifest) server.route({ ...own, bodyLimit: LIMITS.manifestBytes });
    else if (!lazyRoutes) server.route(own);
  }
  return server;
}

function noRoute({ method, url }: FastifyRequest): ObjectsmithError {
  return new ObjectsmithError(
    'ENDPOINT_NOT_FOUND',
    `There is no route ${method} ${url.split('?', 1).join('')}. Start at ${API_ROOT}/discovery.`,
  );
}

function rootRouteAt(path: string): RouteId | undefined {
  return (Object.entries(ROUTES) as [RouteId, Route][]).find(
    ([, route]) => route.alsoAtRoot && route.path === path.replace(/\/$/, ''),
  )?.[0];
}
