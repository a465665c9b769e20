import Sqlite from 'better-sqlite3';
import { expect, inject, it, onTestFinished, vi } from 'vitest';
import { boot } from '../support/app.js';
import { outgrowDisk } from '../support/full-disk.js';
import { DIALECT } from '../support/scratch-database.js';

// Each database is made to raise its own error for a full disk. `npm run soak` fills a real one.

async function pageLimit() {
  const { Database } =
    inject('driver') === 'sqlite3' ? (await import('sqlite3')).default : { Database: Sqlite };
  const statements = vi.spyOn(Database.prototype, Database === Sqlite ? 'prepare' : 'run');
  onTestFinished(() => statements.mockRestore());
  function limit(pages) {
    const { calls, contexts } = statements.mock;
    contexts[calls.findLastIndex(([sql]) => sql === 'begin immediate')].exec(
      `pragma max_page_count = ${pages}`,
    );
  }
  // A limit below the file's size stands for that size.
  return () => ({ fill: () => limit(1), free: () => limit(1_000_000) });
}

const RAISE = {
  postgres: (
    event,
  ) => `create or replace function no_room() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
    create trigger on_${event} before ${event} on page for each row execute function no_room()`,
  mysql: (event) =>
    `create trigger on_${event} before ${event} on page for each row signal sqlstate 'HY000' set mysql_errno = 1114`,
};

function triggers(app) {
  const events = ['insert', 'update'];
  return {
    fill: () => events.forEach((event) => app.sql(RAISE[DIALECT](event))),
    free: () =>
      events.forEach((event) =>
        app.sql(`drop trigger on_${event}${DIALECT === 'postgres' ? ' on page' : ''}`),
      ),
  };
}

it('says that the disk is full, keeps what it promised, and goes on once there is room', async () => {
  const diskOf = DIALECT === 'sqlite' ? await pageLimit() : triggers;
  const app = await boot({ env: { OS_LOG_LEVEL: 'silent' } });
  expect(await outgrowDisk(app, diskOf(app))).toEqual(['507 STORAGE_FULL', '507 STORAGE_FULL']);
});
