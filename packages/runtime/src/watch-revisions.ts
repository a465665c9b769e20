import type { Logger } from '@objectsmith/core';
import type { Parts } from './dispatcher/handler.js';

const POLL_MS = 250;

/** Polls one row for what other nodes have changed. Gives the function that stops it. */
export async function watchRevisions(
  { environment, identity, protocol }: Parts,
  logger: Logger,
): Promise<() => Promise<void>> {
  async function poll(): Promise<void> {
    const askedAt = Date.now();
    const { revision, identityRevision } = await environment.database.reader.revisions();
    identity.authenticator.observe(identityRevision, askedAt);
    if (revision > environment.current.revision) await protocol.applyRemoteMetadataMutation();
  }

  await poll();
  let polling: Promise<void> | undefined;
  let failing = false;
  const timer = setInterval(() => {
    polling ??= poll()
      .then(() => {
        failing = false;
      })
      .catch((error: unknown) => {
        if (!failing) {
          logger.error(
            { err: error },
            'Cannot poll the database. Cached tokens are not trusted until it answers.',
          );
        }
        failing = true;
      })
      .finally(() => (polling = undefined));
  }, POLL_MS).unref();

  return async () => {
    clearInterval(timer);
    await polling;
  };
}
