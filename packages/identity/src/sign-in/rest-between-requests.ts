import { AsyncLocalStorage } from 'node:async_hooks';

type Handler = (request: Request) => Promise<Response>;

const SHARED = Symbol.for('better-auth:global');

/**
 * Switches better-auth's async storages off whenever it has no request in hand; its next request
 * switches them on. Before Node 24, one that is on slows every promise in the process, and a get by a
 * sixth. All users of better-auth in a process share them, so this is only for one that has no other.
 */
export function restBetweenRequests(handler: Handler): Handler {
  let inHand = 0;
  return (request) => {
    inHand++;
    return handler(request).finally(() => {
      if (--inHand > 0) return;
      const shared = Reflect.get(globalThis, SHARED) as { context?: object } | undefined;
      for (const storage of Object.values(shared?.context ?? {})) {
        if (storage instanceof AsyncLocalStorage) storage.disable();
      }
    });
  };
}
