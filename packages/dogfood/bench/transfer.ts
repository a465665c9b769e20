import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { JsonObject } from '@objectsmith/spec';
import { median, numbers, timed, withServer, type BenchServer } from './server.js';

const STAMP = "'2025-01-01T00:00:00.000Z'";
const FIRMS = 1000;
/** With this, a million rows come close to the largest file that an import takes. */
const NOTE = 'Please call before delivery. '.repeat(5).trim();

const OBJECTS: JsonObject[] = [
  { name: 'firm', fields: { name: { type: 'text', unique: true } } },
  {
    name: 'deal',
    fields: {
      code: { type: 'text', unique: true },
      amount: { type: 'currency' },
      due: { type: 'date' },
      stage: { type: 'select', options: [{ value: 'won', label: 'Closed won' }] },
      firm: { type: 'lookup', reference: 'firm' },
      note: { type: 'textarea' },
    },
  },
];

/** A sheet as it is saved in much of Europe, made as it is sent. */
function* sheet(rows: number): Generator<Buffer> {
  yield Buffer.from('Deals\r\nCode;Amount;Due;Stage;Firm;Note\r\n');
  for (let from = 0; from < rows; from += 500) {
    const lines = Array.from({ length: 500 }, (_, at) => {
      const row = from + at;
      return `D-${row};1.234,${row % 100};${(row % 28) + 1}.03.2025;Closed won;Firm ${(row % FIRMS) + 1};${NOTE}\r\n`;
    });
    yield Buffer.from(lines.join(''));
  }
}

/** Times some work on a new server, while one client keeps reading from it. The work gives its bytes. */
function measure(
  label: string,
  sql: string,
  work: (server: BenchServer) => Promise<number>,
): Promise<void> {
  return withServer('single', async (server) => {
    const manifest = { id: 'com.bench.transfer', version: '1.0.0', objects: OBJECTS };
    await server.operator.api.createPackage({ body: { manifest } });
    await server.fill(`${numbers(FIRMS)} insert into firm (id, organization_id, created_at, updated_at, name)
      select 'f' || i, (select id from sys_organization), ${STAMP}, ${STAMP}, 'Firm ' || i from n; ${sql}`);
    const { program } = server;
    const [before, cpuBefore] = [program.peakMegabytes, program.cpuMs];

    let bytes = 0;
    const waits: number[] = [];
    const working = timed(async () => (bytes = await work(server)));
    do waits.push(await timed(() => server.operator.records('firm').get('f1')));
    while ((await Promise.race([working, sleep(100)])) === undefined);
    console.log(
      `${label}, ${(bytes / 1024 / 1024).toFixed(0)} MB: ${((await working) / 1000).toFixed(1)} s; ` +
        `${((program.cpuMs - cpuBefore) / 1000).toFixed(1)} s of CPU; ` +
        `reads: median ${median(waits).toFixed(0)} ms, longest ${Math.max(...waits).toFixed(0)} ms; ` +
        `peak ${program.peakMegabytes.toFixed(0)} MB, from ${before.toFixed(0)} MB`,
    );
  });
}

function importing(rows: number): Promise<void> {
  return measure(`Import ${rows} rows`, '', async ({ operator }) => {
    let bytes = 0;
    const file = Readable.from(sheet(rows)).map((chunk: Buffer) => {
      bytes += chunk.length;
      return chunk;
    });
    const { created } = await operator
      .records('deal')
      .import(Readable.toWeb(file) as ReadableStream<Uint8Array>, { matchFields: ['code'] });
    if (created !== rows) throw new Error(`${created} of ${rows} rows were imported.`);
    return bytes;
  });
}

const stored = (
  rows: number,
): string => `${numbers(rows)} insert into deal (id, organization_id, created_at, updated_at, code, amount, due, stage, firm, note)
    select printf('%036d', i), (select id from sys_organization), strftime('%Y-%m-%dT%H:%M:%fZ', 1735689600 + i / 10, 'unixepoch'), ${STAMP}, 'D-' || i, 1234.5, '2025-03-20', 'won', 'f1', '${NOTE}' from n`;

function exporting(rows: number): Promise<void> {
  return measure(`Export ${rows} rows`, stored(rows), async ({ operator }) => {
    let [bytes, lines] = [0, 0];
    const { body } = await operator.records('deal').export();
    for await (const chunk of body as AsyncIterable<Uint8Array>) {
      bytes += chunk.length;
      for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++;
    }
    if (lines !== rows + 1) throw new Error(`${lines - 1} of ${rows} rows were exported.`);
    return bytes;
  });
}

/** Exports a workbook, and imports it on another server. */
async function asWorkbook(rows: number): Promise<void> {
  let file = new Blob([]);
  await measure(`Export ${rows} rows as a workbook`, stored(rows), async ({ operator }) => {
    file = await (await operator.records('deal').export({ format: 'xlsx' })).blob();
    return file.size;
  });
  await measure(`Import ${rows} rows of that workbook`, '', async ({ operator }) => {
    const { created } = await operator.records('deal').import(file, { matchFields: ['code'] });
    if (created !== rows) throw new Error(`${created} of ${rows} rows were imported.`);
    return file.size;
  });
}

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100_000, 1_000_000];
for (const rows of sizes) {
  await importing(rows);
  await exporting(rows);
  // A larger workbook of these rows holds more than the 200 MB of values that an import takes.
  if (rows <= 500_000) await asWorkbook(rows);
}
