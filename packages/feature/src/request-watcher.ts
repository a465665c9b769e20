import type { RouteId } from '@objectsmith/spec';

/** Hears how the server answers. It is on the path of every request, so it must be quick and never throw. */
export interface RequestWatcher {
  /** The answer begins, so long after the request reached its route. One that reached none has no route, and no time. */
  answered(route: RouteId | undefined, status: number, milliseconds: number | undefined): void;
  /** An answer that has no end of its own is open, until `ending` aborts. */
  streaming(route: RouteId, ending: AbortSignal): void;
}
