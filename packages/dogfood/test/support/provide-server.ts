import { startDatabaseServer } from './database-server.js';
import { startPooler } from './pooler.js';

/**
 * Vitest's set-up for a project that is named after a kind of server: one server for all its tests.
 * With `PGBOUNCER=8`, apps reach PostgreSQL through a pooler that has eight sessions.
 */
export default async function provideServer(project) {
  const { kind, url, remove } = await startDatabaseServer(project.name);
  const { PGBOUNCER: sessions } = process.env;
  const pooler = sessions && kind === 'postgres' ? await startPooler(url, sessions) : undefined;
  project.provide('server', { kind, url, pooledUrl: pooler?.url });
  return async () => {
    await pooler?.remove();
    await remove();
  };
}
