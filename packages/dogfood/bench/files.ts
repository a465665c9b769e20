import { createHash, randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { startBucketServer } from '../test/support/bucket-server.js';
import { timed, withServer, type BenchServer } from './server.js';

const MB = 1024 * 1024;
const PIECE = randomBytes(MB);

/** Uploads a file in one request, downloads it, and compares the two. */
async function roundTrip({ operator, program }: BenchServer, megabytes: number): Promise<string> {
  const [sent, got] = [createHash('sha1'), createHash('sha1')];
  function* pieces(): Generator<Buffer> {
    for (let at = 0; at < megabytes; at++) {
      sent.update(PIECE);
      yield PIECE;
    }
  }
  const body = { filename: 'film.mp4', size: megabytes * MB };
  const { uploadUrl, fileId } = await operator.api.startUpload({ body });
  const up = await timed(async () => {
    const bytes = Readable.from(pieces());
    const answer = await fetch(uploadUrl, {
      method: 'PUT',
      body: bytes,
      duplex: 'half',
      redirect: 'error',
    });
    if (!answer.ok) throw new Error(await answer.text());
  });
  const down = await timed(async () => {
    const answer = await operator.storage.download(fileId);
    for await (const piece of answer.body as AsyncIterable<Uint8Array>) got.update(piece);
  });
  if (sent.digest('hex') !== got.digest('hex')) throw new Error('Other bytes have come back.');
  const seconds = (ms: number): string => (ms / 1000).toFixed(1);
  return `${megabytes} MB: up in ${seconds(up)} s, down in ${seconds(down)} s; peak ${program.peakMegabytes.toFixed(0)} MB`;
}

function measure(label: string, settings?: Record<string, string>): Promise<void> {
  return withServer(
    'single',
    async (server) => {
      console.log(`${label}: peak ${server.program.peakMegabytes.toFixed(0)} MB before`);
      for (const megabytes of [128, 1024]) console.log(`  ${await roundTrip(server, megabytes)}`);
    },
    { settings },
  );
}

await measure('A folder');
if (process.argv.includes('--bucket')) {
  const bucket = await startBucketServer();
  await measure('A bucket', { OS_STORAGE_URL: bucket.url }).finally(bucket.stop);
}
