import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { describeServer, parseServerUrl, type ServerAddress } from './server/server-address.js';

/** A SQLite file, or a database on a server. */
export type DatabaseLocation = { filename: string } | ServerAddress;

/** Reads `file:…`, `postgres://…` or `mysql://…`. Its errors say what was expected. */
export function parseDatabaseUrl(url: string): DatabaseLocation {
  if (/^(?!file:)[a-z][a-z\d+]+:\/\//i.test(url)) return parseServerUrl(url);
  if (/^file:(?!:memory:).+/.test(url)) {
    const path = url.replace(/^file:(\/\/(localhost(?=\/))?)?/, '');
    // Only a whole URL has escapes. A database that exists under the name as it is written is the one meant.
    const isEscaped = url.startsWith('file://') && !existsSync(path);
    return { filename: resolve(isEscaped ? unescape(path) : path) };
  }
  throw new Error('Expected a SQLite file, as in file:data.db, or postgres://… or mysql://…');
}

/** A location as a message may show it: without a password. */
export function describeLocation(location: DatabaseLocation): string {
  return 'filename' in location ? location.filename : describeServer(location);
}
