import { resolve } from 'node:path';
import { describeServer, parseServerUrl, type ServerAddress } from './server/server-address.js';

/** A SQLite file, or a database on a server. */
export type DatabaseLocation = { filename: string } | ServerAddress;

/** Reads `file:…`, `postgres://…` or `mysql://…`. Its errors say what was expected. */
export function parseDatabaseUrl(url: string): DatabaseLocation {
  if (/^(?!file:)[a-z][a-z\d+]+:\/\//i.test(url)) return parseServerUrl(url);
  if (/^file:(?!:memory:).+/.test(url)) {
    return { filename: resolve(url.replace(/^file:(\/\/)?/, '')) };
  }
  throw new Error('Expected a SQLite file, as in file:data.db, or postgres://… or mysql://…');
}

/** A location as a message may show it: without a password. */
export function describeLocation(location: DatabaseLocation): string {
  return 'filename' in location ? location.filename : describeServer(location);
}
