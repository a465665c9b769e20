import { startDatabaseServer } from './database-server.js';

/** Vitest's set-up for a project that is named after a kind of server: one server for all its tests. */
export default async function provideServer(project) {
  const { kind, url, remove } = await startDatabaseServer(project.name);
  project.provide('server', { kind, url });
  return remove;
}
