// Plain JavaScript, because a worker thread loads it as it is.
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
      query: async (sql, params = []) =>
        (await (params.length > 0 ? client.execute(sql, params) : client.query(sql)))[0],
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

// As the worker of `sql.ts`, it answers queries while the test's thread waits.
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
      await ask(question, true).then(
        (rows) => ({ rows }),
        ({ message }) => ({ message }),
      ),
    );
    Atomics.store(done, 0, 1);
    Atomics.notify(done, 0);
  });
}
