import { ObjectsmithError, remember } from '@objectsmith/core';
import { API_ROOT, ROUTES, type Route, type RouteId } from '@objectsmith/spec';
import createRouter from 'find-my-way';

type Router = createRouter.Instance<createRouter.HTTPVersion.V1>;

/** How paths are matched, here and by Fastify. */
export const MATCHING = { maxParamLength: 2000, ignoreTrailingSlash: true };

/** A route's whole path, as a router takes it. */
export function patternOf({ path, takesRest }: Route): string {
  return API_ROOT + (takesRest ? path.replace(':path', '*') : path);
}

/** The first word of a path below the API's root, such as `data`. */
const DOMAIN = new RegExp(`${API_ROOT}/([^/?#]*)`);

const domainOf = (url: string): string | undefined => DOMAIN.exec(url)?.[1];

const nothing = (): undefined => undefined;

/**
 * Finds a request's route in the ledger. To set up all routes takes an eighth of a start, so those of a domain
 * are set up at its first request.
 */
export class LedgerRouter {
  readonly #ids = new Map<string | undefined, RouteId[]>();
  readonly #routers = new Map<RouteId[], Router>();

  constructor() {
    for (const id of Object.keys(ROUTES) as RouteId[]) {
      remember(this.#ids, domainOf(API_ROOT + ROUTES[id].path), () => []).push(id);
    }
  }

  find(method: string, url: string): { id: RouteId; params: object } | undefined {
    const ids = this.#ids.get(domainOf(url));
    if (!ids) return undefined;
    const router = remember(this.#routers, ids, () => routerOf(ids));
    const found = router.find((method === 'HEAD' ? 'GET' : method) as Route['method'], url);
    if (!found) return undefined;
    const { params } = found;
    const id = found.store as RouteId | null;
    if (id === null) {
      throw new ObjectsmithError(
        'INVALID_REQUEST',
        `A part of the path has at most ${MATCHING.maxParamLength} characters.`,
      );
    }
    return { id, params: '*' in params ? { path: params['*'] } : params };
  }
}

function routerOf(ids: readonly RouteId[]): Router {
  // Fastify has parsed the query. With `onMaxParamLength`, a part that is too long is found, with no id.
  const router = createRouter({
    ...MATCHING,
    querystringParser: nothing,
    onMaxParamLength: nothing,
  });
  for (const id of ids) router.on(ROUTES[id].method, patternOf(ROUTES[id]), nothing, id);
  return router;
}
