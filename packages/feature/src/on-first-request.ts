import type { Route, RouteId } from '@objectsmith/spec';
import type { Handlers } from './handler.js';

/** Stands in for the handlers of some routes, and loads them when one of those is first called. */
export function onFirstRequest<Ids extends RouteId>(
  routes: Record<Ids, Route>,
  load: () => Promise<Handlers<NoInfer<Ids>>>,
): Handlers<Ids> {
  let loaded: Promise<Handlers<Ids>> | undefined;
  const handlerOf = (id: Ids) => async (request: never) => (await (loaded ??= load()))[id](request);
  const ids = Object.keys(routes) as Ids[];
  return Object.fromEntries(ids.map((id) => [id, handlerOf(id)])) as Handlers<Ids>;
}
