// Loaded into a server with `--import`. During a request with the header `x-die-at: N`, the process
// kills itself as the Nth statement that writes leaves it. It prints each such statement first.
import { subscribe } from 'node:diagnostics_channel';
import { writeSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { OS_DATABASE_URL: url, OS_SQLITE_DRIVER: driver } = process.env;
// An online change writes on many connections.
const isOnServer = !url.startsWith('file:') && process.env.OS_ONLINE_ROWS !== '0';
let left;
let hasWritten = false;
/** On a server, the connection that makes the change. Others poll meanwhile. */
let holder;

subscribe('http.server.request.start', ({ request }) => {
  left = request.headers['x-die-at'];
  if (left !== undefined) hasWritten = false;
});

function note(connection, sql) {
  // A change of metadata takes the write lock, and a rewind its turn.
  if (
    /advisory_xact_lock\(|get_lock\('sys_closed|^insert into ["`]sys_sequence/.test(sql) &&
    isOnServer
  ) {
    holder = connection;
  }
  // Committed changes get their rounds in the background, on any connection.
  if (/sys_change_log.* for (no key )?update$/.test(sql) && holder === connection) holder = null;
  if (left === undefined || (isOnServer && holder !== connection)) return;
  if (!/^(insert|update|delete|create|alter|drop|commit)/.test(sql)) return;
  // Before its first write, the connection commits only reads, and how many varies from run to run.
  if (!hasWritten && sql.startsWith('commit')) return;
  hasWritten = true;
  writeSync(2, `step: ${sql.split(/\s/, 3).join(' ')}\n`);
  if (--left === 0) process.kill(process.pid, 'SIGKILL');
}

/** Watches a driver's method. SQLite has run the statement when it returns, and a server has been sent it. */
function watch(owner, method, sqlOf) {
  const original = owner[method];
  owner[method] = function (...args) {
    const result = original.apply(this, args);
    note(this, sqlOf(this, args[0]));
    return result;
  };
}

if (url.startsWith('postgres:')) {
  watch(require('pg').Client.prototype, 'query', (_, { text }) => text);
} else if (url.startsWith('mysql:')) {
  watch(require('mysql2').Connection.prototype, 'query', (_, sql) => sql);
} else if (driver === 'sqlite3') {
  // This driver runs a statement in the background.
  const { prototype } = require('sqlite3').Database;
  const { run } = prototype;
  prototype.run = function (sql, params, done) {
    return run.call(this, sql, params, function (error) {
      note(undefined, sql);
      done.call(this, error);
    });
  };
} else {
  const statement = require('better-sqlite3')(':memory:').prepare('select 1');
  watch(Object.getPrototypeOf(statement), 'run', ({ source }) => source);
}
