import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { parse } from 'csv-parse/sync';
import { median, timed, withServer } from '../server.js';

const ROWS = 100_000;

const FIELDS = {
  code: { type: 'text', unique: true, required: true },
  name: { type: 'text' },
  email: { type: 'email' },
  amount: { type: 'number' },
  due: { type: 'date' },
};

function file(): string {
  const line = (row: number): string =>
    `C-${(row * 7919) % ROWS},Person ${row},p${row}@example.com,${row}.5,2025-03-${10 + (row % 18)}\n`;
  return `${Object.keys(FIELDS).join()}\n${Array.from({ length: ROWS }, (_, row) => line(row)).join('')}`;
}

/** The floor: csv-parse, and a prepared insert into a table with an id and the unique index, in one transaction. */
function floorTime(csv: string): number {
  const folder = mkdtempSync(join(tmpdir(), 'objectsmith-bench-'));
  const database = new Sqlite(join(folder, 'floor.db'));
  try {
    database.exec(`pragma journal_mode = wal; pragma synchronous = full;
      create table person (id text primary key, created_at text, code text not null unique, name text, email text, amount real, due text)`);
    const insert = database.prepare(
      'insert into person (id, created_at, code, name, email, amount, due) values (?, ?, ?, ?, ?, ?, ?)',
    );
    const [started, now] = [performance.now(), new Date().toISOString()];
    database.transaction(() => {
      for (const cells of parse(csv, { from: 2 })) insert.run(randomUUID(), now, cells);
    })();
    return performance.now() - started;
  } finally {
    database.close();
    rmSync(folder, { recursive: true });
  }
}

async function importTimes(csv: string): Promise<{ own: number; undo: number }> {
  const times = { own: NaN, undo: NaN };
  await withServer('single', async ({ operator }) => {
    const manifest = {
      id: 'com.bench.import',
      version: '1.0.0',
      objects: [{ name: 'person', fields: FIELDS }],
    };
    await operator.api.createPackage({ body: { manifest } });
    // This loads the importer.
    await operator.records('person').import('code\nfirst', { dryRun: true });
    let id = '';
    times.own = await timed(async () => {
      const { created } = await operator
        .records('person')
        .import(csv, { onChange: (changeId) => (id = changeId) });
      if (created !== ROWS) throw new Error(`${created} of ${ROWS} rows were imported.`);
    });
    times.undo = await timed(async () => {
      const { plan } = await operator.api.undoChange({ id });
      if (plan.objects[0]?.deleted !== ROWS) throw new Error('The import was not undone.');
    });
  });
  return times;
}

/** Prints how long an import takes beside the floor, and its undo. */
export async function measureImporting(rounds: number): Promise<void> {
  const csv = file();
  const times: { floor: number; own: number; undo: number }[] = [];
  while (times.length < rounds) times.push({ floor: floorTime(csv), ...(await importTimes(csv)) });
  const of = (figure: (round: (typeof times)[number]) => number): string =>
    median(times.map(figure)).toFixed(2);
  console.log(
    `Importing ${ROWS} rows: ${of(({ own }) => own / 1000)} s; the floor: ${of(({ floor }) => floor / 1000)} s; ` +
      `ratio: ${of(({ own, floor }) => own / floor)}. Undoing it: ${of(({ undo }) => undo / 1000)} s; ratio to the import: ${of(({ own, undo }) => undo / own)}`,
  );
}
