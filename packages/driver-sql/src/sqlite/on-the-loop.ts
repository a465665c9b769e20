import { Pool, Turns } from '@objectsmith/turns';
import { plain } from '../connection.js';
import { VIEWS, type Pools } from '../pools.js';
import { LoopConnection } from './loop-connection.js';
import { LoopReader } from './loop-reader.js';
import { setUp, type SqliteConnection } from './sqlite-connection.js';
import { withShortCommits, type LogKeeper } from './write-ahead-log.js';

/** The `better-sqlite3` connections that work on the event loop. */
export interface OnTheLoop {
  writer: LogKeeper;
  reader: LoopReader;
  views: Pool<LoopConnection>;
  close(): Promise<void>;
}

export async function openOnTheLoop(
  filename: string,
  apart: Pools<SqliteConnection>,
): Promise<OnTheLoop> {
  const { default: Sqlite } = await import('better-sqlite3');
  const connect = async (role: 'read' | 'write'): Promise<LoopConnection> =>
    setUp(new LoopConnection(new Sqlite(filename)), role);
  const writer = await connect('write');
  const reading = new Sqlite(filename);
  await setUp(new LoopConnection(reading), 'read');
  const views = new Pool(() => connect('read'), new Turns(VIEWS));
  return {
    writer: await withShortCommits(writer, (sql) =>
      apart.using('write', null, (connection) => connection.rows(plain(sql))),
    ),
    reader: new LoopReader(reading),
    views,
    async close() {
      await views.close();
      reading.close();
      await writer.close();
    },
  };
}
