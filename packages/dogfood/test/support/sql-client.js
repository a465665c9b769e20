// Plain JavaScript, because a worker thread loads it as it is.
import { promisify } from 'node:util';
import { parentPort, workerData } from 'node:worker_threads';
import mysql from 'mysql2/promise';
import pg from 'pg';

/** A connection to a server that has nothing to do with the code under test. */
export async function connect(url) {
  if (url.startsWith('mysql:')) {
    const client = await mysql.createConnection({
      uri: url,
      multipleStatements: true,
      allowPublicKeyRetrieval: true,
    });
    client.on('error', () => client.destroy());
    await client.query("set sql_mode = 'ANSI_QUOTES,NO_BACKSLASH_ESCAPES'");
    return {
      async query(sql, params = []) {
        if (params.length === 0) return (await client.query(sql))[0];
        // A prepared statement stays with the database that was in use when it was made.
        client.unprepare(sql);
        return (await client.execute(sql, params))[0];
      },
      use: (name) => client.query(`use ${name}`),
      close: () => client.end(),
    };
  }
  const types = {
    getTypeParser: (type) =>
      type === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(type),
  };
  const client = new pg.Client({ connectionString: url, types });
  client.on('error', () => client.end());
  await client.connect();
  return {
    async query(sql, params = []) {
      let at = 0;
      return (
        await client.query(
          sql.replaceAll('?', () => `$${++at}`),
          params,
        )
      ).rows;
    },
    use: (name) => client.query(`set search_path = ${name}`),
    close: () => client.end(),
  };
}

/** Runs SQL on a file with the `sqlite3` driver. */
async function askFile({ filename, sql, params, readonly }) {
  const { Database, OPEN_READONLY, OPEN_READWRITE, OPEN_CREATE } = (await import('sqlite3'))
    .default;
  const database = await new Promise((resolve, reject) => {
    const mode = readonly ? OPEN_READONLY : OPEN_READWRITE | OPEN_CREATE;
    const opened = new Database(filename, mode, (error) =>
      error ? reject(error) : resolve(opened),
    );
  });
  const call = (method, ...values) => promisify(database[method]).call(database, ...values);
  database.configure('busyTimeout', 5000);
  try {
    return await (readonly || params.length > 0 ? call('all', sql, params) : call('exec', sql));
  } finally {
    await call('close');
  }
}

// As the worker of `scratch-database.ts`, it answers queries while the test's thread waits.
if (workerData?.answers) {
  const { answers, done } = workerData;
  const clients = new Map();
  async function ask({ url, namespace, sql, params }, mayReconnect) {
    if (!clients.has(url)) clients.set(url, await connect(url));
    const client = clients.get(url);
    try {
      await (namespace ? client.use(namespace) : client.query('select 1'));
    } catch (error) {
      // A test may have restarted the server.
      clients.delete(url);
      if (mayReconnect) return ask({ url, namespace, sql, params }, false);
      throw error;
    }
    return client.query(sql, params);
  }
  parentPort.on('message', async (question) => {
    answers.postMessage(
      await (question.filename ? askFile(question) : ask(question, true)).then(
        (rows) => ({ rows }),
        ({ message }) => ({ message }),
      ),
    );
    Atomics.store(done, 0, 1);
    Atomics.notify(done, 0);
  });
}
