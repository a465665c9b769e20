// Loaded into a server with `--import`. During a request with the header `x-die-at: N`, the process
// kills itself as the Nth statement that writes leaves it. It prints each such statement first.
import { subscribe } from 'node:diagnostics_channel';
import { writeSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
let left;
/** On a server, the connection that makes the change. Others poll meanwhile. */
let holder;

subscribe('http.server.request.start', ({ request }) => {
  left = request.headers['x-die-at'];
});

function note(connection, sql) {
  if (/advisory_xact_lock\(|get_lock\('sys_closed/.test(sql)) holder = connection;
  if (left === undefined || (holder ?? connection) !== connection) return;
  if (!/^(insert|update|delete|create|alter|drop|commit)/.test(sql)) return;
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

const { OS_DATABASE_URL: url, OS_SQLITE_DRIVER: driver } = process.env;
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
